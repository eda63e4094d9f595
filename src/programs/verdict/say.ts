import type { Point } from '../../maze/grids/grid.ts';
import { entryPathOf, type Source, sourceAt, sourcesOf } from '../protocol/sources.ts';
import type { Program } from '../protocol/task.ts';
import { type Finding, type FindingWords, sayWith } from './findings.ts';

/** What a language has for putting a verdict into words. */
interface Wording {
  findings(at: (point: Point) => string, on: (line: number) => string, entry: string): FindingWords;
  place(point: Point, isRowFirst: boolean): string;
  lineName(line: number, file: string): string;
}

/** A line by its number in its own file, which is named if the program has several. */
export function sayLine(line: number, wording: Wording, sources: readonly Source[]): string {
  const { path, offset } = sourceAt(sources, line);
  return wording.lineName(line - offset, sources.length > 1 ? path : '');
}

/** Puts a finding into words. With `isRowFirst`, cells are named (row, column), as the script has them. */
export function sayFinding(finding: Finding, wording: Wording, program: Program, isRowFirst = false): string {
  const at = (point: Point): string => wording.place(point, isRowFirst);
  const on = (line: number): string => sayLine(line, wording, sourcesOf(program));
  return sayWith(wording.findings(at, on, entryPathOf(program)), finding);
}

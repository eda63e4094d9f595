import type { Sentence } from '../../../algorithms/text/types.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import { Maze } from '../../../maze/maze.ts';
import type { Analysis, Request } from '../../../programs/analysis/result.ts';
import { containerOf } from '../../../programs/drawing/cell-group.ts';
import { displayOf } from '../../../programs/drawing/display.ts';
import { DEPTH, NOTES, PRINTED } from '../../../programs/drawing/notes.ts';
import { sourceLine, traceLine } from '../../../programs/memory/machine.ts';
import { type Source, sourcesOf } from '../../../programs/protocol/sources.ts';
import type { Finding } from '../../../programs/verdict/findings.ts';
import { sayFinding, sayLine } from '../../../programs/verdict/say.ts';
import { type ProgramJob, Recording } from '../../../timeline/recording.ts';
import type { Replay } from '../../../timeline/replay.ts';
import type { Scene } from '../../../views/scene/scene.ts';
import type { Draft } from '../../document/program-store.ts';
import type { Run } from '../../player/run.ts';
import { words } from '../../text/words.ts';
import { currentPalette } from '../../ui/theme.ts';
import { drawCutOff, drawFaultyMove } from './draw-faulty-move.ts';
import { drawPositions, drawSymbols } from './draw-positions.ts';

const LONGEST_LINE_SAID = 60;

export function recordingOf(
  job: ProgramJob,
  { reports, drawn }: Analysis,
  hidden?: ReadonlySet<string>,
  recording = new Recording(job),
): Recording {
  const display = displayOf(drawn, hidden);
  // A board paints over the looks that it is given, and these may be needed again.
  for (const report of reports)
    recording.receive(
      report.kind === 'opened' ? { ...report, looks: report.looks.slice() } : report,
      display,
    );
  return recording;
}

/** A finished run, and all that can be read from it at the step that its replay is on. */
export class ProgramRun implements Run {
  readonly recording: Recording;
  readonly replay: Replay;
  readonly sources: readonly Source[];
  private readonly lines: string[];
  private readonly made: Maze | undefined;

  constructor(
    readonly draft: Draft,
    readonly request: Request,
    readonly analysis: Analysis,
    readonly hidden: ReadonlySet<string> = new Set(),
  ) {
    this.recording = recordingOf({ kind: 'program', name: draft.name, maze: request.maze }, analysis, hidden);
    this.replay = this.recording.replay as Replay;
    this.sources = sourcesOf(draft);
    this.lines = request.source.split('\n');
    this.made = analysis.made && Maze.from(analysis.made.maze);
  }

  get name(): string {
    return this.draft.name || words.code.untitled;
  }

  /** The maze that the program made, or else the one that it was given or that was found in it. */
  get maze(): Maze {
    return this.made ?? this.recording.maze ?? this.replay.maze;
  }

  get isRowFirst(): boolean {
    return this.analysis.mazes[this.analysis.chosen]?.isRowFirst ?? false;
  }

  /** The source line of this step, from 1, or 0 before the first step and at the end of a run without an error. */
  get line(): number {
    const { step, record } = this.replay;
    return step === 0 || (this.isAtEnd && !this.request.ending.error) ? 0 : sourceLine(record.line);
  }

  get isAtEnd(): boolean {
    return this.replay.step === this.recording.length;
  }

  get isAtFault(): boolean {
    return this.replay.step === this.analysis.judgment.step;
  }

  get output(): string {
    return this.analysis.output.slice(0, this.counts[PRINTED] ?? 0);
  }

  get depth(): number {
    return this.counts[DEPTH] ?? 0;
  }

  /** The calls that are under way, the innermost first. */
  calls(most: number): string[] {
    const numbers = this.replay.container(NOTES.calls).words('slots');
    return [...numbers.subarray(Math.max(0, this.depth - most), this.depth)]
      .reverse()
      .map((number) => this.textOf(number));
  }

  /** The variables that have a value, the innermost function's first. A value that is handed on under its own name is listed once. */
  variables(): { name: string; value: string; hasChanged: boolean }[] {
    const numbersIn = (replay: Pick<Replay, 'container'>): Int32Array =>
      replay.container(NOTES.variables).words('slots').slice();
    const [now, before] = [numbersIn(this.replay), this.replay.before(numbersIn)];
    const [call = ''] = this.calls(1);
    const rank = (scope: string): number => (scope === '' ? 2 : call.startsWith(`${scope}(`) ? 0 : 1);
    const listed = new Set<string>();
    return this.analysis.variables
      .flatMap(({ name, scope }, id) =>
        now[id] ? [{ name, scope, value: this.textOf(now[id]), hasChanged: now[id] !== before[id] }] : [],
      )
      .sort((a, b) => rank(a.scope) - rank(b.scope))
      .filter(({ name, value }) => !listed.has(`${name} ${value}`) && listed.add(`${name} ${value}`));
  }

  decorate(scene: Scene): Scene | undefined {
    if (!this.analysis.hasMaze) return undefined;
    const cellOf = (name: string): Cell | undefined =>
      this.isAtEnd || this.hidden.has(name) ? undefined : this.cellsOf(name)[0];
    return {
      ...scene,
      // The start and the goal are drawn for a script only if its own were found, and once its maze is made.
      ...(this.analysis.kind === 'script' && {
        showsEnds:
          this.analysis.judgment.ends !== undefined && this.replay.step >= (this.analysis.made?.steps ?? 0),
      }),
      ...(this.isAtEnd && this.made && !this.analysis.judgment.ends && { walker: undefined }),
      decorate: (ink) => {
        const { move, findings } = this.analysis.judgment;
        const [first] = findings;
        if (first.key === 'apart' && this.isAtEnd)
          drawCutOff(ink, this.maze, first.values[1], currentPalette());
        drawSymbols(ink, this.analysis.symbols, currentPalette());
        drawPositions(ink, this.analysis.drawn, cellOf, currentPalette());
        if (move && (this.isAtFault || this.isAtEnd)) drawFaultyMove(ink, this.maze, move, currentPalette());
      },
    };
  }

  sentence(): Sentence {
    const { step, record } = this.replay;
    const { findings, step: fault } = this.analysis.judgment;
    if (this.isAtEnd) return [this.say(findings[0])];
    if (step === 0) return [words.code.beforeFirstLine];
    const source = this.lines[this.line - 1].trim();
    const verb = record.line === traceLine(this.line, true) ? words.code.backIn : words.code.line;
    const changes = this.variables().flatMap(({ name, value, hasChanged }) =>
      hasChanged ? [`${name} = ${value}`] : [],
    );
    const lead = verb(
      sayLine(this.line, words.code, this.sources),
      source.length > LONGEST_LINE_SAID ? `${source.slice(0, LONGEST_LINE_SAID)}…` : source,
    );
    return [lead, step === fault ? this.say(findings[0]) : changes.slice(0, 3).join(' · ')];
  }

  say(finding: Finding): string {
    return sayFinding(finding, words.code, this.draft, this.isRowFirst);
  }

  runsOf(line: number): number {
    return this.replay.stepsOn(traceLine(line, false));
  }

  cellsOf(name: string): Cell[] {
    return [...this.replay.container(containerOf(name, 'cells')).entries()].filter((cell) => cell !== NONE);
  }

  findRun(line: number, from: number, direction: -1 | 1): number | undefined {
    return this.replay.trace.find([traceLine(line, false)], from, direction);
  }

  /** The nearest step in which the picture changes. */
  findNotable(from: number, direction: -1 | 1): number {
    const { changes } = this.analysis;
    return direction > 0
      ? (changes.find((step) => step > from) ?? from)
      : (changes.findLast((step) => step < from) ?? 0);
  }

  private get counts(): Int32Array {
    return this.replay.container(NOTES.counts).words('slots');
  }

  private textOf(number: number): string {
    const { joined, ends } = this.analysis.texts;
    return joined.slice(ends[number - 1], ends[number]);
  }
}

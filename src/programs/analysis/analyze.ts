/*
 * Glossary
 *   program   a user's source: a `solve` or `generate` function that we call, or a script with its own maze
 *   tracer    the hooks that an instrumented program calls in the sandbox; there is one for each language
 *   log       what a tracer writes: lines, calls, bindings, changes and comparisons (protocol/log.ts)
 *   machine   rebuilds the program's memory from the log, a step at a time, and tells its observers
 *   survey    the first pass over the log, which gathers evidence of which grid is a maze and which values are cells
 *   sighting  a pair of integers that the survey saw, and that may be a cell
 *   turn      the steps in which a script works on one of its mazes
 *   reading   one way to understand a script: its maze, its wall, the order in a pair, its ends and its moves
 *   picture   the second pass, which turns what the program does into containers and events
 *   role      what a value is to a script: its start, its goal or its answer (roles/roles.ts)
 *   referee   checks a route against our own search of the maze
 *   finding   one statement about a run, as a key and values that the page puts into words
 *   grade     right, legal (a route, but not the shortest), wrong, or unknown
 *   verdict   a grade with its findings, and perhaps a question for the user; its type is `Judgment`
 */

import { createGrid } from '../../maze/grids/create-grid.ts';
import { Maze } from '../../maze/maze.ts';
import type { Report } from '../../timeline/recorder/job.ts';
import { recordSteps } from '../../timeline/recorder/record.ts';
import { Axes } from '../cells/axes.ts';
import { type FoundMaze, findMazes } from '../cells/find-mazes.ts';
import { countSymbols } from '../cells/grids.ts';
import type { Carving } from '../cells/kept-maze.ts';
import { withKept } from '../cells/read-kept.ts';
import type { Reading } from '../cells/read-maze.ts';
import { Survey } from '../cells/survey.ts';
import { displayOf } from '../drawing/display.ts';
import { Garbled } from '../protocol/checks.ts';
import { drawnMaze, printedMaze } from '../stores/drawings.ts';
import { findStore } from '../stores/find-store.ts';
import { verdictOf, walledLike } from '../verdict/endings.ts';
import { finding } from '../verdict/findings.ts';
import { texturesBeside } from '../verdict/textures.ts';
import type { Subject } from './judge.ts';
import { drawAndJudge } from './pass.ts';
import { type Analysis, machineFor, type Request } from './result.ts';
import { mostTelling, Turn } from './turn.ts';

const CHANCE = /rand|shuffle|secrets|seed|\brng\b/i;

/** Turns a program's log into a trace and a verdict. */
export function analyze(request: Request): Analysis {
  try {
    return analyzeSound(request);
  } catch (error) {
    if (!(error instanceof Garbled)) throw error;
    return analyzeSound({
      ...request,
      log: [],
      ending: { ...request.ending, error: undefined, stop: 'garbled' },
    });
  }
}

function analyzeSound(request: Request): Analysis {
  const { kind, source, corrections, ending } = request;
  const machine = machineFor(request);
  const mayGenerate = kind === 'script' && CHANCE.test(source);
  const survey = new Survey(machine, mayGenerate);
  for (const _ of machine.steps([survey]));
  const found = kind === 'script' ? mazesOf(request, survey, mayGenerate) : [];
  const turns = found.map(
    (each, at) => new Turn(request, survey, each, at === (corrections.maze ?? 0) ? corrections : {}),
  );
  // A lone maze is judged as it is drawn. Several are judged first, to choose the one to show.
  const others = turns.length > 1 ? turns.map((turn) => turn.assumptions()) : [];
  const chosen = Math.max(0, Math.min(corrections.maze ?? mostTelling(others), turns.length - 1));
  const subject = turns[chosen]?.subject() ?? givenSubject(request, survey);
  const { maze, reading } = subject;

  const reports: Report[] = [];
  const carving = reading?.kept?.carving;
  const first = carving?.cuts.length ? beforeCarving(carving) : maze;
  const opening = first.clone();
  const recording = recordSteps(first, displayOf([]), (make) => drawAndJudge(request, survey, subject, make));
  let next = recording.next();
  for (; !next.done; next = recording.next()) if (next.value) reports.push(next.value);
  const outcome = next.value.result;
  const { picture, notes } = outcome;
  const mazes = turns.length === 1 ? [turns[0].assumptions(outcome.judgment)] : others;
  const judgment = mazes[chosen]?.judgment ?? outcome.judgment;

  // A script's ends are known only now.
  if (reading && reports[0].kind === 'opened')
    reports[0] = { ...reports[0], maze: { ...opening.toData(), start: maze.start, goals: maze.goals } };
  const lookedAt = Math.max(picture.lookedAt.size, reading ? 0 : ending.lookedAt);
  const verdict = verdictOf(outcome.judgment, kind === 'solve' ? maze : undefined, lookedAt);
  reports.push(
    kind === 'generate' ? { kind: 'generated', maze: maze.toData() } : { kind: 'solved', verdict },
  );
  const { unrecordedAfter, variables, scopes } = outcome.machine;
  const floor = maze.ground.filter((_, cell) => maze.isFloor(cell)).length;
  const isEndless = ['noProgress', 'repeats'].includes(judgment.findings[0].key);
  const isSolver =
    kind === 'solve' ||
    judgment.ends !== undefined ||
    (kind === 'script' && !carving && judgment.findings[0].key !== 'carves');
  const besides = [
    ...(lookedAt > 0 && isSolver ? [finding('lookedAt', lookedAt, floor)] : []),
    ...(unrecordedAfter === undefined || isEndless
      ? []
      : [finding('unrecorded', unrecordedAfter, ending.lines)]),
  ];
  let length = 0;
  return {
    ...{ kind, reports, lookedAt, chosen, output: notes.output },
    hasMaze: kind !== 'script' || reading !== undefined,
    made: carving && {
      maze: maze.toData(),
      steps: isSolver ? Math.max(0, carving.until - 1) : outcome.machine.step + 1,
    },
    symbols: reading ? otherSymbols(reading) : [],
    drawn: outcome.drawn,
    curve: picture.frontier?.name ?? (picture.positions.hasWalked ? '' : undefined),
    variables: variables.map(({ name, scope }) => ({ name, scope: scopes[scope] })),
    texts: {
      joined: notes.texts.join(''),
      ends: Int32Array.from(notes.texts, (text) => (length += text.length)),
    },
    textures:
      (kind === 'generate' || carving) && !isSolver && outcome.judgment.grade === 'right'
        ? texturesBeside(maze)
        : [],
    changes: Int32Array.from(picture.drawing.canvas.changes),
    judgment: { ...judgment, findings: [...judgment.findings, ...besides] },
    mazes,
  };
}

/** A script's mazes: those in rows of symbols, one in a store or, failing all else, the one that it printed. */
function mazesOf(request: Request, survey: Survey, mayGenerate: boolean): FoundMaze[] {
  const found = findMazes(survey);
  const kept =
    findStore({ survey, found, mayGenerate, rewind: () => machineFor(request) }) ??
    (found.length === 1 ? drawnMaze(found[0], survey) : undefined) ??
    (mayGenerate && found.every(({ use }) => use.blank !== undefined)
      ? printedMaze(survey.output)
      : undefined);
  return kept ? withKept(kept, found, survey) : found;
}

/** The maze that a carving is recorded on. Its blocks are drawn from a container, and so begin as floor. */
function beforeCarving({ first }: Carving): Maze {
  const maze = first.kind === 'walls' ? first.clone() : new Maze(first.grid, 'blocks');
  return Object.assign(maze, { start: 0, goals: [0] });
}

function otherSymbols({ maze, use, kept, hasManyNumbers }: Reading): Analysis['symbols'] {
  const { cells } = use.symbols;
  const [[plain] = []] = countSymbols({
    ...use.symbols,
    cells: cells.filter((_, cell) => maze.isFloor(cell)),
  });
  const isOther = (symbol: string, cell: number): boolean =>
    maze.isFloor(cell) &&
    symbol !== plain &&
    /^\S{1,2}$/u.test(symbol) &&
    cell !== maze.start &&
    !maze.goals.includes(cell);
  // The symbols of a maze that is carved, or was blank, are the script's own marks.
  if (kept?.carving || use.blank !== undefined || (hasManyNumbers && maze.costs)) return [];
  return cells.flatMap((symbol = '', cell) => (isOther(symbol, cell) ? [[cell, symbol] as const] : []));
}

/** The maze that a function was given, or a single cell for a script in which none was found. */
function givenSubject({ kind, maze: data }: Request, survey: Survey): Subject {
  const given =
    kind === 'script'
      ? Object.assign(new Maze(createGrid('square', 1, 1)), { start: 0, goals: [0] })
      : Maze.from(data);
  const maze = kind === 'generate' ? walledLike(given) : given;
  const fit = (x: number, y: number): number => (maze.has(maze.grid.cellAt(x, y)) ? 1 : -1);
  return { maze, axes: new Axes(survey.sightings, new Map(), fit, false), corrections: {} };
}

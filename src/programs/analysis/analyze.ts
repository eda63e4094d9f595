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
import type { Report, SolveResult } from '../../timeline/recorder/job.ts';
import { recordSteps } from '../../timeline/recorder/record.ts';
import { Axes } from '../cells/axes.ts';
import { findMazes } from '../cells/find-mazes.ts';
import { Survey } from '../cells/survey.ts';
import { displayOf } from '../drawing/display.ts';
import { Machine } from '../memory/machine.ts';
import { Garbled } from '../protocol/checks.ts';
import { walledLike } from '../verdict/endings.ts';
import { finding } from '../verdict/findings.ts';
import { Referee } from '../verdict/referee.ts';
import { texturesBeside } from '../verdict/textures.ts';
import type { Subject } from './judge.ts';
import { drawAndJudge, type Outcome } from './pass.ts';
import type { Analysis, Request } from './result.ts';
import { mostTelling, Turn } from './turn.ts';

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
  const { kind, log, lineCount, corrections, ending } = request;
  const machine = new Machine(log, kind, lineCount);
  const survey = new Survey(machine);
  for (const _ of machine.steps([survey]));
  const found = kind === 'script' ? findMazes(survey) : [];
  const turns = found.map(
    (each, at) => new Turn(request, survey, each, at === (corrections.maze ?? 0) ? corrections : {}),
  );
  // A lone maze is judged as it is drawn. Several are judged first, to choose the one to show.
  const others = turns.length > 1 ? turns.map((turn) => turn.assumptions()) : [];
  const chosen = Math.max(0, Math.min(corrections.maze ?? mostTelling(others), turns.length - 1));
  const subject = turns[chosen]?.subject() ?? givenSubject(request, survey);
  const { maze, reading } = subject;

  const reports: Report[] = [];
  const recording = recordSteps(maze, displayOf([]), (make) => drawAndJudge(request, survey, subject, make));
  let next = recording.next();
  for (; !next.done; next = recording.next()) if (next.value) reports.push(next.value);
  const outcome = next.value.result;
  const { picture, notes } = outcome;
  const mazes = turns.length === 1 ? [turns[0].assumptions(outcome.judgment)] : others;
  const judgment = mazes[chosen]?.judgment ?? outcome.judgment;

  // A script's ends are known only now.
  if (reading && reports[0].kind === 'opened') reports[0] = { ...reports[0], maze: maze.toData() };
  const lookedAt = Math.max(picture.lookedAt.size, reading ? 0 : ending.lookedAt);
  const verdict = verdictOf(outcome, kind === 'solve' ? maze : undefined, lookedAt);
  reports.push(
    kind === 'generate' ? { kind: 'generated', maze: maze.toData() } : { kind: 'solved', verdict },
  );
  const { unrecordedAfter, variables, scopes } = outcome.machine;
  const floor = maze.ground.filter((_, cell) => maze.isFloor(cell)).length;
  const isEndless = ['noProgress', 'repeats'].includes(judgment.findings[0].key);
  const besides = [
    ...(lookedAt > 0 && kind !== 'generate' && judgment.findings[0].key !== 'carves'
      ? [finding('lookedAt', lookedAt, floor)]
      : []),
    ...(unrecordedAfter === undefined || isEndless
      ? []
      : [finding('unrecorded', unrecordedAfter, ending.lines)]),
  ];
  let length = 0;
  return {
    ...{ kind, reports, lookedAt, chosen, output: notes.output },
    hasMaze: kind !== 'script' || reading !== undefined,
    drawn: picture.drawn(),
    curve: picture.frontier?.name ?? (picture.positions.hasWalked ? '' : undefined),
    variables: variables.map(({ name, scope }) => ({ name, scope: scopes[scope] })),
    texts: {
      joined: notes.texts.join(''),
      ends: Int32Array.from(notes.texts, (text) => (length += text.length)),
    },
    textures: kind === 'generate' && outcome.judgment.grade === 'right' ? texturesBeside(maze) : [],
    changes: Int32Array.from(picture.changes),
    judgment: { ...judgment, findings: [...judgment.findings, ...besides] },
    mazes,
  };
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

/** Reduces an outcome to the route and the count of cells looked at, which is all that a race shows. */
function verdictOf(
  { judgment: { grade, route = [] } }: Outcome,
  maze: Maze | undefined,
  examined: number,
): SolveResult {
  const referee = maze && new Referee(maze);
  const isSolved = route.length > 0 && (grade === 'right' || grade === 'legal');
  const outcome = isSolved ? 'solved' : grade === 'right' ? 'no-route' : 'gave-up';
  const [cost, bestCost] = [isSolved ? route : [], referee?.best ?? []].map(
    (cells) => referee?.costOf(cells) ?? 0,
  );
  return { outcome, moves: isSolved ? route.length - 1 : 0, cost, bestCost, examined };
}

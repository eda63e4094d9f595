import { drain } from '../../algorithms/common/algorithm.ts';
import { Containers } from '../../containers/containers.ts';
import { createGrid } from '../../maze/grids/create-grid.ts';
import { NONE } from '../../maze/grids/grid.ts';
import { Maze } from '../../maze/maze.ts';
import type { Report, SolveResult } from '../../timeline/recorder/job.ts';
import { recordSteps } from '../../timeline/recorder/record.ts';
import { Axes } from '../cells/axes.ts';
import { findMazes, readMaze } from '../cells/find-mazes.ts';
import { countSymbols } from '../cells/grids.ts';
import { Survey } from '../cells/survey.ts';
import { displayOf } from '../drawing/display.ts';
import { Machine } from '../memory/machine.ts';
import { Garbled } from '../protocol/checks.ts';
import { walledLike } from '../verdict/endings.ts';
import { finding, type Judgment } from '../verdict/findings.ts';
import { Referee } from '../verdict/routes.ts';
import { texturesBeside } from '../verdict/textures.ts';
import { drawAndJudge, type Outcome, type Subject } from './pass.ts';
import type { Analysis, Assumptions, Request } from './result.ts';

const MOST_SYMBOLS_OFFERED = 6;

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
  const subjects = subjectsOf(request, survey);
  const chosen = Math.min(corrections.maze ?? 0, subjects.length - 1);
  const { maze, reading } = subjects[chosen];

  const reports: Report[] = [];
  const recording = recordSteps(maze, displayOf([]), (make) =>
    drawAndJudge(request, survey, subjects[chosen], make),
  );
  let next = recording.next();
  for (; !next.done; next = recording.next()) if (next.value) reports.push(next.value);
  const outcome = next.value.result;
  const { picture, notes } = outcome;
  const judgmentOf = (subject: Subject, i: number): Judgment =>
    i === chosen
      ? outcome.judgment
      : drain(drawAndJudge(request, survey, subject, new Containers(subject.maze.cellCount))).judgment;

  // A script's ends are known only now.
  if (reading && maze.start !== NONE && reports[0].kind === 'opened')
    reports[0] = { ...reports[0], maze: maze.toData() };
  const lookedAt = Math.max(picture.lookedAt.size, reading ? 0 : ending.lookedAt);
  const verdict = verdictOf(outcome, kind === 'solve' ? maze : undefined, lookedAt);
  reports.push(
    kind === 'generate' ? { kind: 'generated', maze: maze.toData() } : { kind: 'solved', verdict },
  );
  const { unrecordedAfter, variables, scopes } = outcome.machine;
  const floor = maze.ground.filter((_, cell) => maze.isFloor(cell)).length;
  const isEndless = outcome.judgment.findings[0].key === 'noProgress';
  const besides = [
    ...(lookedAt > 0 && kind !== 'generate' ? [finding('lookedAt', lookedAt, floor)] : []),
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
    judgment: { ...outcome.judgment, findings: [...outcome.judgment.findings, ...besides] },
    mazes: subjects.flatMap((subject, i) => assumptionsOf(subject, () => judgmentOf(subject, i))),
  };
}

function subjectsOf({ kind, maze: data, corrections, language }: Request, survey: Survey): Subject[] {
  const found = kind === 'script' ? findMazes(survey) : [];
  if (found.length > 0) {
    return found.map((each, i) => {
      const reading = readMaze(
        each,
        survey,
        i === (corrections.maze ?? 0) ? corrections : {},
        language === 'python',
      );
      Object.assign(reading.maze, { start: 0, goals: [0] });
      return { ...reading, reading, isOnlyMaze: found.length === 1 };
    });
  }
  const given =
    kind === 'script'
      ? Object.assign(new Maze(createGrid('square', 1, 1)), { start: 0, goals: [0] })
      : Maze.from(data);
  const maze = kind === 'generate' ? walledLike(given) : given;
  const fit = (x: number, y: number): number => (maze.has(maze.grid.cellAt(x, y)) ? 1 : -1);
  return [{ maze, axes: new Axes(survey.sightings, new Map(), fit, false), isOnlyMaze: true }];
}

function assumptionsOf({ reading }: Subject, judge: () => Judgment): Assumptions[] {
  if (!reading) return [];
  const { use, wall, axes, maze } = reading;
  const symbols = countSymbols(use.symbols)
    // One of a kind marks an end.
    .filter(([, count], i) => i < 2 || count > 1)
    .slice(0, MOST_SYMBOLS_OFFERED)
    .map(([symbol]) => symbol);
  const isRowFirst = axes.hasRowFirst(axes.mainForm ?? 'pair');
  return [
    { name: use.name, width: maze.width, height: maze.height, wall, symbols, isRowFirst, judgment: judge() },
  ];
}

/** As a race wants it. */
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

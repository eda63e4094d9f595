import { drain } from '../../algorithms/common/algorithm.ts';
import { Containers } from '../../containers/containers.ts';
import { createGrid } from '../../maze/grids/create-grid.ts';
import { Maze } from '../../maze/maze.ts';
import type { Report, SolveResult } from '../../timeline/recorder/job.ts';
import { recordSteps } from '../../timeline/recorder/record.ts';
import { Axes } from '../cells/axes.ts';
import type { Corrections } from '../cells/corrections.ts';
import { type FoundMaze, findMazes } from '../cells/find-mazes.ts';
import { countSymbols } from '../cells/grids.ts';
import { type Reading, readMaze } from '../cells/read-maze.ts';
import { Survey } from '../cells/survey.ts';
import { displayOf } from '../drawing/display.ts';
import { Machine } from '../memory/machine.ts';
import { Garbled } from '../protocol/checks.ts';
import { walledLike } from '../verdict/endings.ts';
import { finding, type Grade, type Judgment } from '../verdict/findings.ts';
import { ask } from '../verdict/questions.ts';
import { Referee } from '../verdict/referee.ts';
import { texturesBeside } from '../verdict/textures.ts';
import type { Subject } from './judge.ts';
import { drawAndJudge, type Outcome } from './pass.ts';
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
  const found = kind === 'script' ? findMazes(survey) : [];
  const subjectAt = (i: number): Subject =>
    found.length > 0
      ? scriptSubject(request, survey, found[i], i === (corrections.maze ?? 0) ? corrections : {})
      : givenSubject(request, survey);
  const judgeAlone = (subject: Subject): Judgment =>
    drain(drawAndJudge(request, survey, subject, new Containers(subject.maze.cellCount))).judgment;
  const withRivals = (subject: Subject, judgment: Judgment): Judgment =>
    askAmongRivals(subject, judgment, (rival) =>
      judgeAlone(scriptSubject(request, survey, subject.reading as Reading, rival)),
    );
  // Of several mazes, the first that the script gets wrong is shown, or else the first that could be checked.
  const mazes =
    found.length > 1
      ? found
          .map((_, i) => subjectAt(i))
          .map((each) => assumptionsOf(each, withRivals(each, judgeAlone(each))))
      : [];
  const firstWith = (...grades: Grade[]): number =>
    mazes.findIndex(({ judgment }) => grades.includes(judgment.grade));
  const chosen = Math.max(
    0,
    Math.min(
      corrections.maze ?? [firstWith('wrong'), firstWith('right', 'legal')].find((at) => at >= 0) ?? 0,
      found.length - 1,
    ),
  );
  const subject = subjectAt(chosen);
  const { maze, reading } = subject;

  const reports: Report[] = [];
  const recording = recordSteps(maze, displayOf([]), (make) => drawAndJudge(request, survey, subject, make));
  let next = recording.next();
  for (; !next.done; next = recording.next()) if (next.value) reports.push(next.value);
  const outcome = next.value.result;
  const { picture, notes } = outcome;
  const judgment = mazes[chosen]?.judgment ?? withRivals(subject, outcome.judgment);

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
    mazes: found.length === 1 ? [assumptionsOf(subject, judgment)] : mazes,
  };
}

function scriptSubject(
  { language }: Request,
  survey: Survey,
  found: FoundMaze,
  corrections: Corrections,
): Subject {
  const reading = readMaze(found, survey, corrections, language === 'python');
  // A recording needs ends before the script has shown its own.
  Object.assign(reading.maze, { start: 0, goals: [0] });
  return { ...reading, reading, corrections };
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

/** Asks which wall or which order is meant, if another that the evidence leaves open changes the grade. A legal route settles both. */
function askAmongRivals(
  { reading, corrections }: Subject,
  judgment: Judgment,
  judge: (corrections: Corrections) => Judgment,
): Judgment {
  const isLegal = ({ grade, route }: Judgment): boolean => grade !== 'wrong' && route !== undefined;
  if (
    !reading ||
    judgment.grade === 'unknown' ||
    isLegal(judgment) ||
    judgment.findings.some(({ key }) => key === 'error' || key === 'stopped')
  )
    return judgment;
  const rival = reading.rivals.find(
    (each) => ![judgment.grade, 'unknown'].includes(judge({ ...corrections, ...each }).grade),
  );
  if (!rival) return judgment;
  const { wall, isRowFirst } = rival;
  return isRowFirst === undefined
    ? ask(
        finding('whichWall'),
        [reading.wall, wall].map((each) => ({
          label: finding('useWall', each ?? undefined),
          correction: { wall: each ?? null },
        })),
        judgment,
      )
    : ask(
        finding('whichOrder'),
        [!isRowFirst, isRowFirst].map((each) => ({
          label: finding('useOrder', each),
          correction: { isRowFirst: each },
        })),
        judgment,
      );
}

function assumptionsOf({ reading }: Subject, judgment: Judgment): Assumptions {
  const { use, wall, axes, maze } = reading as Reading;
  const symbols = countSymbols(use.symbols)
    // One of a kind marks an end.
    .filter(([, count], i) => i < 2 || count > 1)
    .slice(0, MOST_SYMBOLS_OFFERED)
    .map(([symbol]) => symbol);
  const isRowFirst = axes.hasRowFirst(axes.mainForm ?? 'pair');
  return { name: use.name, width: maze.width, height: maze.height, wall, symbols, isRowFirst, judgment };
}

/** Only the route and the count of cells looked at, which is all that a race shows. */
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

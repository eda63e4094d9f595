import type { Steps } from '../../algorithms/common/algorithm.ts';
import type { Containers } from '../../containers/containers.ts';
import { NONE } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Axes } from '../cells/axes.ts';
import type { Corrections } from '../cells/corrections.ts';
import type { Reading } from '../cells/read-maze.ts';
import type { Survey } from '../cells/survey.ts';
import { DrawingState } from '../drawing/drawing-state.ts';
import { Notes } from '../drawing/notes.ts';
import { Picture } from '../drawing/picture.ts';
import { Machine, sourceLine, traceLine } from '../memory/machine.ts';
import type { Observer } from '../memory/values.ts';
import type { Ending } from '../protocol/task.ts';
import { type Roles, Witness } from '../roles/roles.ts';
import { withCauses } from '../verdict/causes.ts';
import { judgeFailure, judgeGenerate, judgeSolve, mazeCarvedBy } from '../verdict/endings.ts';
import { stepOfMove } from '../verdict/fault-step.ts';
import { type Finding, finding, type Judgment } from '../verdict/findings.ts';
import { pointOf, Referee } from '../verdict/referee.ts';
import { judgeScript } from '../verdict/scripts.ts';
import type { Request } from './result.ts';

/** One maze of a run, under one reading. */
export interface Subject {
  readonly maze: Maze;
  readonly axes: Axes;
  /** For a script whose maze was found. */
  readonly reading?: Reading;
  readonly corrections: Corrections;
}

export interface Outcome {
  readonly machine: Machine;
  readonly picture: Picture;
  readonly notes: Notes;
  readonly judgment: Judgment;
}

/** The second pass over a run: it draws one maze's part in it, and judges that. The last step shows the answer. */
export function* drawAndJudge(
  request: Request,
  survey: Survey,
  subject: Subject,
  make: Containers,
): Steps<Outcome> {
  const { log, kind, lineCount, language } = request;
  const { maze, axes, reading } = subject;
  const machine = new Machine(log, kind, lineCount, survey.holders());
  const state = new DrawingState(maze, axes, machine, make, survey.accesses, reading?.wrap !== undefined);
  const picture = new Picture(state, survey.walking, reading);
  const notes = new Notes(machine, language, make);
  const witness = reading && new Witness(reading, picture);
  const { from = 0, to = Infinity } = reading ?? {};
  const drawing = kind === 'script' && !reading ? [] : [...picture.observers, ...(witness?.observers ?? [])];
  const observers: Observer[] = [notes, ...(from === 0 ? drawing : [])];

  const latest = { runs: new Map<number, number>(), novelty: 0 };
  let roles: Roles | undefined;
  let line = traceLine(1, true);
  for (line of machine.steps(observers)) {
    latest.runs.set(sourceLine(line), machine.step);
    if (notes.settle()) latest.novelty = machine.step;
    yield picture.settle(line);
    // Each of a script's mazes is drawn only in its own turn.
    if (machine.step + 1 === from) observers.push(...drawing);
    if (machine.step + 1 === to) [observers.length, roles] = [1, witness?.roles()];
  }

  // How the run ended is no part of an earlier maze's turn.
  const { error } = request.ending;
  const ending =
    machine.step < to
      ? { ...request.ending, error: error && { ...error, line: error.line || sourceLine(line) } }
      : { ...request.ending, error: undefined, stop: undefined };
  const answered = ((): Judgment => {
    if (reading && witness) return judgeScript(reading, roles ?? witness.roles(), subject.corrections);
    if (kind === 'script') return { grade: 'unknown', findings: [whyNoMaze(machine, survey, ending)] };
    return kind === 'generate'
      ? judgeGenerate(mazeCarvedBy(ending, maze))
      : judgeSolve(ending, new Referee(maze));
  })();
  if (reading) Object.assign(maze, answered.ends ?? { start: NONE, goals: [] });
  const failure = judgeFailure(ending);
  const judged = failure
    ? {
        ...failure,
        step: machine.step + 1,
        ends: answered.ends,
        findings: [...failure.findings, ...answered.findings.flatMap(background)],
      }
    : answered;
  const step =
    judged.move &&
    (stepOfMove(judged.move, new Machine(log, kind, lineCount), picture, from) ?? machine.step + 1);
  const judgment = withWrap(withCauses({ step, ...judged }, ending, picture, latest), picture, reading);

  const { route } = picture.positions;
  if (!failure) route.clear();
  for (const cell of judgment.route ?? []) route.push(cell);
  const cell = [route.top, picture.drawing.walker, maze.start, 0].find((each) => each !== NONE) ?? 0;
  const last = traceLine(error?.line ? Math.min(error.line, lineCount) : sourceLine(line), true);
  picture.changes.push(machine.step + 1);
  yield { type: 'route', line: last, cell, path: judgment.route ?? [] };
  return { machine, picture, notes, judgment };
}

function whyNoMaze({ scopes }: Machine, { hasCalled }: Survey, { lacksInput }: Ending): Finding {
  if (lacksInput) return finding('wantsInput');
  const name = scopes.findLast((each) => /^[a-z]/i.test(each) && each !== 'constructor');
  return name && !hasCalled ? finding('nothingCalls', name) : finding('noMaze');
}

/** What is still worth saying of the maze when a run has failed. */
function background(each: Finding): Finding[] {
  if (each.key === 'neverArrives') return [finding('routeExists', each.values[1])];
  if (each.key === 'missed') return [finding('routeExists', each.values[0])];
  return ['routeExists', 'noRouteExists', 'ends'].includes(each.key) ? [each] : [];
}

/** A negative index is the first fault, whether the route is then legal by luck or the script crashes. */
function withWrap(judgment: Judgment, { drawing }: Picture, reading: Reading | undefined): Judgment {
  const wrap = reading?.wrap;
  if (!wrap) return judgment;
  const fault = finding('wraps', wrap.at, pointOf(drawing.maze, drawing.cellAt(wrap.at)));
  const findings = [fault, ...judgment.findings.slice(judgment.choices ? 1 : 0)];
  return {
    ...judgment,
    grade: 'wrong',
    step: wrap.step,
    findings,
    choices: undefined,
    move: judgment.findings[0].key === 'leavesMaze' ? judgment.move : undefined,
  };
}

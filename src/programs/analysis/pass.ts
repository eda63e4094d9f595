import type { Steps } from '../../algorithms/common/algorithm.ts';
import type { Containers } from '../../containers/containers.ts';
import { NONE } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Axes } from '../cells/axes.ts';
import type { Reading } from '../cells/find-mazes.ts';
import type { Survey } from '../cells/survey.ts';
import { DrawingState } from '../drawing/drawing-state.ts';
import { Notes } from '../drawing/notes.ts';
import { Picture } from '../drawing/picture.ts';
import { Machine, sourceLine, traceLine } from '../memory/machine.ts';
import type { Observer } from '../memory/values.ts';
import { Answers } from '../verdict/answers.ts';
import { withCauses } from '../verdict/causes.ts';
import { judgeFailure, judgeGenerate, judgeSolve, mazeCarvedBy } from '../verdict/endings.ts';
import { Ends } from '../verdict/ends.ts';
import { type Finding, finding, type Judgment } from '../verdict/findings.ts';
import { Referee } from '../verdict/routes.ts';
import { judgeScript } from '../verdict/scripts.ts';
import type { Request } from './result.ts';

export interface Subject {
  readonly maze: Maze;
  readonly axes: Axes;
  /** For a script whose maze was found. */
  readonly reading?: Reading;
  readonly isOnlyMaze: boolean;
}

export interface Outcome {
  readonly machine: Machine;
  readonly picture: Picture;
  readonly notes: Notes;
  readonly judgment: Judgment;
}

/** What is still worth saying of the maze when a run has failed. */
function background(each: Finding): Finding[] {
  if (each.key === 'neverArrives') return [finding('routeExists', each.values[1])];
  if (each.key === 'missed') return [finding('routeExists', each.values[0])];
  return ['wraps', 'routeExists', 'noRouteExists', 'ends'].includes(each.key) ? [each] : [];
}

/** The second pass over a run: it draws one maze's part in it, and judges that. The last step shows the answer. */
export function* drawAndJudge(
  request: Request,
  survey: Survey,
  subject: Subject,
  make: Containers,
): Steps<Outcome> {
  const { log, kind, lineCount, language, ending } = request;
  const { maze, axes, reading } = subject;
  const machine = new Machine(log, kind, lineCount, survey.holders());
  const picture = new Picture(
    new DrawingState(maze, axes, machine, make, reading?.wrap !== undefined),
    survey.recursive,
    reading,
  );
  const notes = new Notes(machine, language, make);
  const ends = reading && new Ends(reading, picture);
  const answers = new Answers(picture, () => (ends ? [...ends.goals, ends.corner] : []));
  const { from = 0, to = Infinity } = reading ?? {};
  const isOn = (): boolean =>
    machine.step >= from && machine.step < to && (kind !== 'script' || reading !== undefined);
  const drawing = [...picture.observers, ...(reading ? [answers] : [])];
  const observers: Observer[] = [notes, ...(isOn() ? drawing : [])];

  const lastRuns = new Map<number, number>();
  let line = traceLine(1, true);
  for (line of machine.steps(observers)) {
    lastRuns.set(sourceLine(line), machine.step);
    notes.settle();
    const event = picture.settle(line);
    if (reading) answers.settle();
    yield event;
    // Each of a script's mazes is drawn only in its own turn.
    if (machine.step + 1 === from) observers.push(...drawing);
    if (machine.step + 1 === to) observers.length = 1;
  }

  const failure =
    machine.step < to
      ? judgeFailure({
          ...ending,
          error: ending.error && { ...ending.error, line: ending.error.line || sourceLine(line) },
        })
      : undefined;
  const judged = ((): Judgment => {
    if (reading && ends) return judgeScript(reading, picture, ends, answers, subject.isOnlyMaze);
    if (kind === 'script') return { grade: 'unknown', findings: [finding('noMaze')] };
    if (kind === 'generate') return judgeGenerate(mazeCarvedBy(ending, maze));
    return judgeSolve(ending, new Referee(maze), (cell) => picture.drawing.reached.get(cell));
  })();
  const judgment = failure
    ? {
        ...failure,
        step: machine.step + 1,
        findings: [...failure.findings, ...judged.findings.flatMap(background)],
      }
    : judged;

  const { route } = picture.positions;
  if (!failure) route.clear();
  for (const cell of judgment.route ?? []) route.push(cell);
  const cell = [route.top, picture.drawing.walker, maze.start, 0].find((each) => each !== NONE) ?? 0;
  const last = traceLine(
    ending.error?.line ? Math.min(ending.error.line, lineCount) : sourceLine(line),
    true,
  );
  picture.changes.push(machine.step + 1);
  yield { type: 'route', line: last, cell, path: judgment.route ?? [] };
  return {
    machine,
    picture,
    notes,
    judgment: withCauses(
      judgment,
      machine.step < to ? ending : { ...ending, stop: undefined },
      picture,
      lastRuns,
    ),
  };
}

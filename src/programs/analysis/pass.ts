import type { Steps } from '../../algorithms/common/algorithm.ts';
import type { Containers } from '../../containers/containers.ts';
import { NONE } from '../../maze/grids/grid.ts';
import type { Axes } from '../cells/axes.ts';
import { suggests } from '../cells/names.ts';
import { isCollection, plainPair } from '../cells/pairs.ts';
import type { Survey } from '../cells/survey.ts';
import { Canvas } from '../drawing/canvas.ts';
import type { Drawn } from '../drawing/cell-group.ts';
import { DrawingState } from '../drawing/drawing-state.ts';
import { Notes } from '../drawing/notes.ts';
import { Picture } from '../drawing/picture.ts';
import { type Machine, sourceLine, traceLine } from '../memory/machine.ts';
import { isList, type Observer } from '../memory/values.ts';
import { EvidenceCollector, type Roles } from '../roles/roles.ts';
import type { Judgment } from '../verdict/findings.ts';
import { judgeRun, raisesNone, type Subject } from './judge.ts';
import { machineFor, type Request } from './result.ts';

export interface Outcome {
  readonly machine: Machine;
  readonly picture: Picture;
  readonly notes: Notes;
  readonly drawn: readonly Drawn[];
  readonly judgment: Judgment;
}

/** The second pass over a run: it draws one maze's part in it, and judges that. The last step shows the answer. */
export function* drawAndJudge(
  request: Request,
  survey: Survey,
  subject: Subject,
  make: Containers,
): Steps<Outcome> {
  const { kind, language } = request;
  const { maze, axes, reading } = subject;
  const { from = 0, to = Infinity, kept, carvingAxes } = reading ?? {};
  const until = kept?.carving?.until ?? 0;
  const machine = machineFor(request, survey.holders());
  const canvas = new Canvas(make, kept?.carving);
  const indexing = { wraps: reading?.wrap !== undefined, isTransposed: kept?.isTransposed ?? false };
  const pictureBy = (cells: Axes): Picture =>
    new Picture(new DrawingState(canvas, maze, cells, machine, survey.accesses, indexing), survey, reading);
  const notes = new Notes(machine, language, make);
  const observers: Observer[] = [notes];
  let picture = pictureBy(until > 0 ? (carvingAxes ?? axes) : axes);
  let collector: EvidenceCollector | undefined;
  let drawnWhileCarving: Drawn[] = [];
  const beginSearch = (): void => {
    if (until > 0) [drawnWhileCarving, picture] = [picture.drawn(), pictureBy(axes)];
    collector = reading && new EvidenceCollector(reading, picture);
    observers.splice(1, Infinity, ...picture.observers, ...(collector?.observers ?? []));
    if (until > 0) introduce(machine, observers.slice(1));
  };
  if (until > 0 && carvingAxes) observers.push(...picture.observers);
  if (from + until === 0 && (kind !== 'script' || reading)) beginSearch();

  const latest = { runs: new Map<number, number>(), novelty: 0 };
  let roles: Roles | undefined;
  let line = traceLine(1, true);
  for (line of machine.steps(observers)) {
    latest.runs.set(sourceLine(line), machine.step);
    if (notes.settle()) latest.novelty = machine.step;
    yield picture.settle(line);
    // Each of a script's mazes is drawn only in its own turn, and a search only once the maze is made.
    if (machine.step + 1 === from + until) beginSearch();
    if (machine.step + 1 === to) [observers.length, roles] = [1, collector?.roles()];
  }
  picture.drawing.settle();

  roles ??= collector?.roles(raisesNone(request));
  const judgment = judgeRun({ request, survey, subject, picture, roles, latest, lastLine: sourceLine(line) });

  const { route } = canvas;
  // A run that failed is left with the calls that led to the failure.
  const { error, stop } = request.ending;
  if (!(error || stop) || machine.step >= to) route.clear();
  for (const cell of judgment.route ?? []) route.push(cell);
  const cell = [route.top, picture.drawing.walker, maze.start, 0].find((each) => each !== NONE) ?? 0;
  const last = traceLine(error?.line ? Math.min(error.line, machine.lineCount) : sourceLine(line), true);
  canvas.changes.push(machine.step + 1);
  yield { type: 'route', line: last, cell, path: judgment.route ?? [] };
  const drawn = picture.drawn();
  const earlier = drawnWhileCarving.filter(({ name }) => drawn.every((each) => each.name !== name));
  return { machine, picture, notes, judgment, drawn: [...earlier, ...drawn] };
}

/** Tells a search's observers of the variables that were set before it began, but for what the generator has filled. */
function introduce(machine: Machine, observers: readonly Observer[]): void {
  for (const variable of machine.variables) {
    const value = machine.valueOf(variable);
    const isNamed = suggests(variable.name, 'start') || suggests(variable.name, 'goal');
    const isGrid = isList(value) && isList(value.at(0)) && !plainPair(value.at(0));
    if (value === undefined || !(isNamed || isGrid || (isCollection(value) && value.size === 0))) continue;
    for (const each of observers) each.bound?.(variable, value, undefined);
  }
}

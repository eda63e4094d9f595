import type { Steps } from '../../algorithms/common/algorithm.ts';
import type { Containers } from '../../containers/containers.ts';
import { NONE } from '../../maze/grids/grid.ts';
import type { Survey } from '../cells/survey.ts';
import { DrawingState } from '../drawing/drawing-state.ts';
import { Notes } from '../drawing/notes.ts';
import { Picture } from '../drawing/picture.ts';
import { Machine, sourceLine, traceLine } from '../memory/machine.ts';
import type { Observer } from '../memory/values.ts';
import { EvidenceCollector, type Roles } from '../roles/roles.ts';
import type { Judgment } from '../verdict/findings.ts';
import { judgeRun, raisesNone, type Subject } from './judge.ts';
import type { Request } from './result.ts';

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
  const picture = new Picture(state, survey, reading);
  const notes = new Notes(machine, language, make);
  const collector = reading && new EvidenceCollector(reading, picture);
  const { from = 0, to = Infinity } = reading ?? {};
  const drawing =
    kind === 'script' && !reading ? [] : [...picture.observers, ...(collector?.observers ?? [])];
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
    if (machine.step + 1 === to) [observers.length, roles] = [1, collector?.roles()];
  }

  roles ??= collector?.roles(raisesNone(request));
  const judgment = judgeRun({ request, survey, subject, picture, roles, latest, lastLine: sourceLine(line) });

  const { route } = picture.positions;
  // A run that failed is left with the calls that led to the failure.
  const { error, stop } = request.ending;
  if (!(error || stop) || machine.step >= to) route.clear();
  for (const cell of judgment.route ?? []) route.push(cell);
  const cell = [route.top, picture.drawing.walker, maze.start, 0].find((each) => each !== NONE) ?? 0;
  const last = traceLine(error?.line ? Math.min(error.line, lineCount) : sourceLine(line), true);
  picture.changes.push(machine.step + 1);
  yield { type: 'route', line: last, cell, path: judgment.route ?? [] };
  return { machine, picture, notes, judgment };
}

import type { GeneratorEntry, Setting, SolverEntry } from '../../engine/algorithm.ts';
import { GENERATORS, SOLVER_IDS, SOLVERS, type SolverId } from '../../engine/catalogue.ts';
import { allowsDiagonals, solverObjection } from '../../engine/solving.ts';
import { createGrid } from '../../maze/grids/create-grid.ts';
import type { Message } from '../../messages/message.ts';
import type { Context } from '../mode.ts';
import { STEPS_PER_SECOND } from '../settings.ts';
import { say, words } from '../text/words.ts';
import type { Folder } from './folder.ts';
import { speedScale } from './scales.ts';
import { addChoice, settingControl } from './setting-controls.ts';

/** What solvers will meet, known before the maze is finished. */
function expectedSetting({ store, source: { own } }: Context): Setting {
  const { generator, shape, width, height, costs, diagonal } = store.settings;
  const { kind = 'walls' }: GeneratorEntry = GENERATORS[generator];
  const maze = own ?? { shape, kind, cellCount: createGrid(shape, width, height).cellCount };
  return {
    shape: maze.shape,
    kind: maze.kind,
    cellCount: maze.cellCount,
    hasCosts: own ? own.costs !== undefined : costs > 0,
    diagonal: diagonal && allowsDiagonals(maze),
  };
}

export function fillPlaybackFolder(folder: Folder, context: Context, currentSpeed: () => number): void {
  const { store } = context;
  const text = words.panel;
  const objectionTo = (id: SolverId): Message | undefined =>
    solverObjection(id, expectedSetting(context), store.settings.heuristic);
  const solverReads = (option: 'heuristic' | 'hand'): boolean => {
    const { reads = [] }: SolverEntry = SOLVERS[store.settings.solver];
    return reads.includes(option);
  };

  folder.list<SolverId>(settingControl(context, 'solver'), () =>
    SOLVER_IDS.map((id) => [
      id,
      objectionTo(id) ? text.unavailable(words.solvers[id].name) : words.solvers[id].name,
    ]),
  );
  folder.note(() => {
    const objection = objectionTo(store.settings.solver);
    return objection && say(objection);
  });
  addChoice(folder, context, 'heuristic', () => solverReads('heuristic'));
  addChoice(folder, context, 'hand', () => solverReads('hand'));
  folder.toggle(settingControl(context, 'diagonal', () => allowsDiagonals(expectedSetting(context))));

  const speed = (): number => {
    const chosen = store.settings.speed;
    return chosen === 'auto' ? Number(currentSpeed().toPrecision(2)) : chosen;
  };
  folder.slider(
    { ...settingControl(context, 'speed'), get: speed },
    speedScale(STEPS_PER_SECOND.min, STEPS_PER_SECOND.max),
  );
  const auto = folder.toggle({
    label: text.autoSpeed,
    get: () => store.settings.speed === 'auto',
    set: (isAuto) => store.update({ speed: isAuto ? 'auto' : speed() }),
  });
  auto.classList.add('has-readout');
  folder.note(() => text.timePerStep(1 / speed()), auto.querySelector<HTMLElement>('.tp-lblv_v') ?? auto);
}

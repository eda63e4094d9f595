import { SOLVER_IDS, type SolverId } from '../../algorithms/catalogue.ts';
import { allowsDiagonals } from '../../algorithms/solving.ts';
import { STEPS_PER_SECOND } from '../document/settings.ts';
import type { Context } from '../modes/mode.ts';
import { words } from '../text/words.ts';
import { expectedSetting, isGeneratorRace, isRead, labelOf, refusalOf } from './availability.ts';
import type { Folder } from './folder.ts';
import { speedScale } from './scales.ts';
import { addChoice, settingControl } from './setting-controls.ts';

export function fillPlaybackFolder(folder: Folder, context: Context, currentSpeed: () => number): void {
  const { store } = context;
  const text = words.panel;
  folder.list<SolverId>(
    settingControl(context, 'solver', () => store.settings.mode === 'watch'),
    () => SOLVER_IDS.map((id) => [id, labelOf(context, id)]),
  );
  folder.note(() => refusalOf(context, store.settings.solver));
  addChoice(folder, context, 'heuristic', () => isRead(context, 'heuristic'));
  addChoice(folder, context, 'hand', () => isRead(context, 'hand'));
  folder.toggle(
    settingControl(
      context,
      'diagonal',
      () => !isGeneratorRace(context) && allowsDiagonals(expectedSetting(context)),
    ),
  );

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

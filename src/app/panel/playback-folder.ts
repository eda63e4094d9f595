import { SOLVER_IDS, type SolverId } from '../../algorithms/catalogue.ts';
import { allowsDiagonals } from '../../algorithms/solving.ts';
import type { MazeDocument } from '../document/document.ts';
import { STEPS_PER_SECOND } from '../document/settings.ts';
import { words } from '../text/words.ts';
import { expectedSetting, isGeneratorRace, isRead, labelOf, refusalOf } from './availability.ts';
import type { Folder } from './folder.ts';
import { speedScale } from './scales.ts';
import { addChoice, settingControl } from './setting-controls.ts';

export function fillPlaybackFolder(folder: Folder, doc: MazeDocument, currentSpeed: () => number): void {
  const text = words.panel;
  folder.list<SolverId>(
    settingControl(doc, 'solver', () => doc.settings.mode === 'watch'),
    () => SOLVER_IDS.map((id) => [id, labelOf(doc, id)]),
  );
  folder.note(() => refusalOf(doc, doc.settings.solver));
  addChoice(folder, doc, 'heuristic', () => isRead(doc, 'heuristic'));
  addChoice(folder, doc, 'hand', () => isRead(doc, 'hand'));
  folder.toggle(
    settingControl(doc, 'diagonal', () => !isGeneratorRace(doc) && allowsDiagonals(expectedSetting(doc))),
  );

  const speed = (): number => {
    const chosen = doc.settings.speed;
    return chosen === 'auto' ? Number(currentSpeed().toPrecision(2)) : chosen;
  };
  folder.slider(
    { ...settingControl(doc, 'speed'), get: speed },
    speedScale(STEPS_PER_SECOND.min, STEPS_PER_SECOND.max),
  );
  const auto = folder.toggle({
    label: text.autoSpeed,
    get: () => doc.settings.speed === 'auto',
    set: (isAuto) => doc.change({ speed: isAuto ? 'auto' : speed() }),
  });
  auto.classList.add('has-readout');
  folder.note(() => text.timePerStep(1 / speed()));
}

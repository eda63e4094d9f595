import { GENERATORS } from '../../algorithms/catalogue.ts';
import type { GeneratorEntry } from '../../algorithms/common/algorithm.ts';
import { allowsDiagonals } from '../../algorithms/solving.ts';
import { descriptorOf } from '../../maze/grids/shapes.ts';
import type { MazeDocument } from '../document/document.ts';
import { words } from '../text/words.ts';
import { expectedSetting, isGeneratorRace } from './availability.ts';
import type { Folder } from './folder.ts';
import { addOutlineControls } from './outline-controls.ts';
import { linearScale } from './scales.ts';
import { addChoice, settingControl } from './setting-controls.ts';

const SHARE_SCALE = linearScale(0, 1, 0.05);

/** Adds the rows of the More folder. A row shows only while it applies. */
export function fillMoreFolder(folder: Folder, doc: MazeDocument): void {
  const text = words.panel;
  const entry = (): GeneratorEntry => GENERATORS[doc.settings.generator];
  // Some controls would seem to change an own maze, and replace it instead.
  const isGenerated = (): boolean => !doc.own;
  const isSolving = (): boolean => doc.settings.mode !== 'play' && !isGeneratorRace(doc);

  addOutlineControls(folder, doc);
  folder.slider(
    settingControl(doc, 'loops', () => isGenerated() && entry().kind !== 'blocks'),
    SHARE_SCALE,
  );
  folder.text(settingControl(doc, 'seed', isGenerated), true);
  // A row that is not at its default stays, so that it can be put back.
  const canWeave = (): boolean =>
    doc.settings.weave > 0 || (descriptorOf(doc.settings).isSquareLattice && entry().weaves === true);
  folder.slider(
    settingControl(doc, 'weave', () => isGenerated() && canWeave()),
    SHARE_SCALE,
  );
  folder.list<string>(
    { ...settingControl(doc, 'difficulty', isGenerated), get: () => String(doc.settings.difficulty) },
    () => text.levels.map((label, level) => [level === 0 ? 'any' : String(level), label]),
  );
  folder.toggle(settingControl(doc, 'diagonal', () => isSolving() && allowsDiagonals(expectedSetting(doc))));
  folder.slider(settingControl(doc, 'costs', isGenerated), SHARE_SCALE);
  addChoice(folder, doc, 'ends', isGenerated);
}

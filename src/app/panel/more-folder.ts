import { DIAL_NAMES, GENERATORS } from '../../algorithms/catalogue.ts';
import type { GeneratorEntry } from '../../algorithms/common/algorithm.ts';
import { allowsDiagonals } from '../../algorithms/solving.ts';
import { SHAPES, type Shape } from '../../maze/grids/grid.ts';
import { DESCRIPTORS } from '../../maze/grids/shapes.ts';
import type { MazeDocument } from '../document/document.ts';
import { words } from '../text/words.ts';
import { expectedSetting, isFollowed, isGeneratorRace } from './availability.ts';
import { useShape } from './choose-outline.ts';
import { addDial } from './dial-rows.ts';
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

  folder.list<Shape>(
    {
      label: text.labels.shape,
      get: () => (doc.own ?? doc.settings).shape,
      set: (shape) => useShape(doc, shape),
    },
    () => SHAPES.map((shape) => [shape, text.choices.shape[shape]]),
  );
  folder.slider(
    settingControl(doc, 'loops', () => isGenerated() && entry().kind !== 'blocks'),
    SHARE_SCALE,
  );
  folder.text(settingControl(doc, 'seed', isGenerated), true);
  for (const name of DIAL_NAMES)
    addDial(folder, doc, name, {
      when: () => isFollowed(doc, name),
      get: () => doc.settings[name],
      set: (value, gesture) => doc.change({ [name]: value }, gesture),
    });
  // A row that is not at its default stays, so that it can be put back.
  const canWeave = (): boolean =>
    doc.settings.weave > 0 || (DESCRIPTORS[doc.settings.shape].isSquareLattice && entry().weaves === true);
  folder.slider(
    settingControl(doc, 'weave', () => isGenerated() && canWeave()),
    SHARE_SCALE,
  );
  folder.list<string>(
    { ...settingControl(doc, 'difficulty', isGenerated), get: () => String(doc.settings.difficulty) },
    () => text.levels.map((label, level) => [level === 0 ? 'any' : String(level), label]),
  );
  folder.toggle(settingControl(doc, 'diagonal', () => isSolving() && allowsDiagonals(expectedSetting(doc))));

  const outline = folder.folder({ title: text.outline, expanded: false });
  addOutlineControls(outline, doc);
  outline.slider(settingControl(doc, 'costs', isGenerated), SHARE_SCALE);
  addChoice(outline, doc, 'ends', isGenerated);
}

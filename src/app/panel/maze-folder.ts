import type { GeneratorEntry } from '../../algorithms/algorithm.ts';
import { GENERATOR_IDS, GENERATORS, type GeneratorId } from '../../algorithms/catalogue.ts';
import { SHAPES, type Shape } from '../../maze/grids/grid.ts';
import type { MazeDocument } from '../document/document.ts';
import { SETTINGS } from '../document/settings.ts';
import { words } from '../text/words.ts';
import { isGeneratorRace, isRead, labelOf, refusalOf } from './availability.ts';
import { useShape, useSize } from './choose-outline.ts';
import type { Folder } from './folder.ts';
import { addOutlineControls } from './outline-controls.ts';
import { linearScale } from './scales.ts';
import { addChoice, addSizes, settingControl } from './setting-controls.ts';

const SHARE_SCALE = linearScale(0, 1, 0.05);

export function fillMazeFolder(folder: Folder, doc: MazeDocument): void {
  const text = words.panel;
  const entry = (): GeneratorEntry => GENERATORS[doc.settings.generator];
  // Some controls would seem to change an own maze, and replace it instead.
  const isGenerated = (): boolean => !doc.own;

  folder.list<GeneratorId | 'own'>(
    {
      label: text.labels.generator,
      when: () => !isGeneratorRace(doc),
      get: () => (doc.own ? 'own' : doc.settings.generator),
      set: (generator) => generator !== 'own' && doc.change({ generator }),
    },
    () => [
      ...(doc.own ? [['own', text.ownMaze] as const] : []),
      ...GENERATOR_IDS.map((id) => [id, labelOf(doc, id)] as const),
    ],
  );
  folder.note(() => (doc.own ? undefined : refusalOf(doc, doc.settings.generator)));
  folder.note(() => doc.own && text.replacesOwn).classList.add('is-quiet');
  folder.slider(
    settingControl(doc, 'randomness', () => isRead(doc, 'randomness')),
    SHARE_SCALE,
  );
  folder.list<Shape>(
    {
      label: text.labels.shape,
      get: () => (doc.own ?? doc.settings).shape,
      set: (shape) => useShape(doc, shape),
    },
    () => SHAPES.map((shape) => [shape, text.choices.shape[shape]]),
  );
  addSizes(folder, doc, (side, size, gesture) => {
    if (!doc.own) return useSize(doc, side, size, gesture);
    const { shape, width, height } = doc.own;
    doc.change({ shape, width: Math.min(width, SETTINGS.width.max), height, [side]: size }, gesture);
  });
  folder.text(settingControl(doc, 'seed', isGenerated), true);
  folder.button(text.newMaze, () => doc.newMaze());

  const more = folder.folder({ title: text.more, expanded: false });
  addOutlineControls(more, doc);
  more.slider(
    settingControl(doc, 'loops', () => isGenerated() && entry().kind !== 'blocks'),
    SHARE_SCALE,
  );
  more.slider(settingControl(doc, 'costs', isGenerated), SHARE_SCALE);
  addChoice(more, doc, 'ends', isGenerated);
}

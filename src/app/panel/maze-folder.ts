import type { GeneratorEntry } from '../../algorithms/algorithm.ts';
import { GENERATOR_IDS, GENERATORS, type GeneratorId } from '../../algorithms/catalogue.ts';
import { SHAPES, type Shape } from '../../maze/grids/grid.ts';
import { readLeniently, SETTINGS, type Settings } from '../document/settings.ts';
import type { Context } from '../modes/mode.ts';
import { words } from '../text/words.ts';
import { isGeneratorRace, isRead, labelOf, refusalOf } from './availability.ts';
import { useShape, useSize } from './choose-outline.ts';
import type { Control, Folder } from './folder.ts';
import { addOutlineControls } from './outline-controls.ts';
import { linearScale, SIZE_SCALE } from './scales.ts';
import { addChoice, settingControl } from './setting-controls.ts';

const SHARE_SCALE = linearScale(0, 1, 0.05);

export function fillMazeFolder(folder: Folder, context: Context): void {
  const { store, source } = context;
  const text = words.panel;
  const entry = (): GeneratorEntry => GENERATORS[store.settings.generator];
  const shown = (): Pick<Settings, 'shape' | 'width' | 'height'> => source.own ?? store.settings;
  const isRound = (): boolean => shown().shape === 'polar';
  /** It shows the size of the maze in view; a change to an own maze generates one of that size. */
  const sizeControl = (name: 'width' | 'height'): Control<number, unknown> => ({
    label: () => (isRound() ? text.rings : text.labels[name]),
    when: () => name === 'height' || !isRound(),
    get: () => shown()[name],
    set(given) {
      const { shape, width, height } = shown();
      const size = readLeniently(
        SETTINGS[name],
        text.labels[name],
        given,
        shown()[name],
        context.toasts.warn,
      );
      if (size === shown()[name]) return;
      if (!source.own) useSize(context, name, size);
      else context.generate({ shape, width: Math.min(width, SETTINGS.width.max), height, [name]: size });
    },
  });

  folder.list<GeneratorId | 'own'>(
    {
      label: text.labels.generator,
      when: () => !isGeneratorRace(context),
      get: () => (source.own ? 'own' : store.settings.generator),
      set: (generator) => generator !== 'own' && context.generate({ generator }),
    },
    () => [
      ...(source.own ? [['own', text.ownMaze] as const] : []),
      ...GENERATOR_IDS.map((id) => [id, labelOf(context, id)] as const),
    ],
  );
  folder.note(() => (source.own ? undefined : refusalOf(context, store.settings.generator)));
  folder.note(() => source.own && text.replacesOwn).classList.add('is-quiet');
  folder.slider(
    settingControl(context, 'randomness', () => isRead(context, 'randomness')),
    SHARE_SCALE,
  );
  folder.list<Shape>(
    { label: text.labels.shape, get: () => shown().shape, set: (shape) => useShape(context, shape) },
    () => SHAPES.map((shape) => [shape, text.choices.shape[shape]]),
  );
  folder.slider(sizeControl('width'), SIZE_SCALE);
  folder.slider(sizeControl('height'), SIZE_SCALE);
  folder.text(
    settingControl(context, 'seed', () => !source.own),
    true,
  );
  folder.button(text.newMaze, () => context.newMaze());

  const more = folder.folder(text.more);
  addOutlineControls(more, context);
  // These would seem to change an own maze, and replace it instead.
  const isGenerated = (): boolean => !source.own;
  more.slider(
    settingControl(context, 'loops', () => isGenerated() && entry().kind !== 'blocks'),
    SHARE_SCALE,
  );
  more.slider(settingControl(context, 'costs', isGenerated), SHARE_SCALE);
  addChoice(more, context, 'ends', isGenerated);
}

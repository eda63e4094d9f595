import type { GeneratorEntry } from '../../engine/algorithm.ts';
import { GENERATOR_IDS, GENERATORS, type GeneratorId } from '../../engine/catalogue.ts';
import { generatorObjection } from '../../engine/recipe.ts';
import type { Message } from '../../messages/message.ts';
import type { Context } from '../mode.ts';
import { freshSeed } from '../seeds.ts';
import { recipeOf } from '../settings.ts';
import { say, words } from '../text/words.ts';
import type { Folder } from './folder.ts';
import { linearScale, SIZE_SCALE } from './scales.ts';
import { addChoice, settingControl } from './setting-controls.ts';

const SHARE_SCALE = linearScale(0, 1, 0.05);

export function fillMazeFolder(folder: Folder, context: Context): void {
  const { store, source } = context;
  const text = words.panel;
  const entry = (): GeneratorEntry => GENERATORS[store.settings.generator];
  const objectionTo = (id: GeneratorId): Message | undefined =>
    generatorObjection(id, store.settings.shape, store.settings.mask !== '');
  const isRound = (): boolean => store.settings.shape === 'polar';

  folder.list<GeneratorId | 'own'>(
    {
      label: text.labels.generator,
      get: () => (source.own ? 'own' : store.settings.generator),
      set(generator) {
        if (generator === 'own') return;
        store.update({ generator });
        source.generate(recipeOf(store.settings));
      },
    },
    () => [
      ...(source.own ? [['own', text.ownMaze] as const] : []),
      ...GENERATOR_IDS.map((id) => {
        const { name } = words.generators[id];
        return [id, objectionTo(id) ? text.unavailable(name) : name] as const;
      }),
    ],
  );
  folder.note(() => {
    const objection = source.own ? undefined : objectionTo(store.settings.generator);
    return objection && say(objection);
  });
  folder.slider(
    settingControl(context, 'randomness', () => entry().reads?.includes('randomness') === true),
    SHARE_SCALE,
  );
  addChoice(folder, context, 'shape');
  folder.slider(
    settingControl(context, 'width', () => !isRound()),
    SIZE_SCALE,
  );
  folder.slider(
    { ...settingControl(context, 'height'), label: () => (isRound() ? text.rings : text.labels.height) },
    SIZE_SCALE,
  );
  folder.text(settingControl(context, 'seed'), true);
  folder.button(text.newMaze, () => store.update({ seed: freshSeed() }));

  const more = folder.folder(text.more);
  more.slider(
    settingControl(context, 'loops', () => entry().kind !== 'blocks'),
    SHARE_SCALE,
  );
  more.slider(settingControl(context, 'costs'), SHARE_SCALE);
  addChoice(more, context, 'ends');
}

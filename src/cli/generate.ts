import { randomBytes } from 'node:crypto';
import { GENERATOR_IDS } from '../algorithms/catalogue.ts';
import { readOptions } from '../algorithms/common/options.ts';
import { Generation } from '../algorithms/generation.ts';
import { RECIPE_OPTIONS, type Recipe } from '../algorithms/recipe.ts';
import { bookletRecipes } from '../formats/booklet.ts';
import { BOOKLET_COUNT } from '../formats/common/export-options.ts';
import { checkStatedSize, pictureTypeOf } from '../formats/pictures/header.ts';
import { silhouetteOf } from '../formats/pictures/silhouette.ts';
import { decodeText, plainText } from '../formats/text/lines.ts';
import { packMask, unpackMask } from '../maze/mask.ts';
import { gridForPicture } from '../maze/mask-grid.ts';
import { type Command, type Flag, type FlagValues, pick } from './common/flags.ts';
import { decodePicture, withFile } from './common/input.ts';
import { withProgress } from './common/progress.ts';
import { tell } from './common/terminal.ts';
import { chooseOutput, OUTPUT_FLAGS } from './output.ts';

const { shape, width, height, ends } = RECIPE_OPTIONS;

const RECIPE_FLAGS: Record<keyof typeof RECIPE_OPTIONS, Flag> = {
  algorithm: { value: 'ID', about: `${GENERATOR_IDS.join(', ')}. The first is the default.` },
  shape: { value: 'NAME', about: `${shape.choices.join(', ')}.` },
  width: { value: 'N', about: `Cells in a row; ${width.fallback} by default.` },
  height: { value: 'N', about: `Rows, or rings; ${height.fallback} by default.` },
  seed: {
    value: 'TEXT',
    about: 'The same seed gives the same maze. Without one, a new seed is chosen and printed.',
  },
  loops: { value: 'SHARE', about: 'The share of dead ends to open, from 0 to 1.' },
  costs: { value: 'SHARE', about: 'The share of cells that cost more to enter, from 0 to 1.' },
  ends: { value: 'WHERE', about: `${ends.choices.join(', ')}.` },
  mask: {
    value: 'FILE',
    about: 'An outline: a picture, a file with rows of # (inside) and . (outside), or the mask of a link.',
  },
  randomness: {
    value: 'SHARE',
    about: 'For growing-tree: 0 grows from the newest cell, 1 from a random one.',
  },
  trim: {
    value: 'SHARE',
    about: 'For dungeon: how much of the dead-end corridor is filled in, from 0 to 1.',
  },
  weave: {
    value: 'SHARE',
    about: 'Passages cross over and under each other: the share of as many crossings as fit, from 0 to 1.',
  },
  difficulty: {
    value: '1..5',
    about: 'Pick the easiest (1) up to the hardest (5) of many mazes from the seed.',
  },
};

export const generateCommand: Command = {
  about: 'Make a maze.',
  takes: 'nothing',
  flags: {
    ...RECIPE_FLAGS,
    count: {
      value: 'N',
      about: 'So many mazes: a booklet in a PDF, and numbered files in any other format.',
    },
    ...OUTPUT_FLAGS,
  },
  async run(values) {
    const { count } = readOptions({ count: BOOKLET_COUNT }, { count: values.count });
    const output = chooseOutput(values, count);
    const seed = values.seed ?? randomBytes(3).toString('hex');
    const plain = readOptions(RECIPE_OPTIONS, { ...pick(values, RECIPE_FLAGS), seed, mask: undefined });
    const recipe = { ...plain, ...(await outlineOf(values, plain)) };
    await output.check({ maze: new Generation(recipe).maze, seed: recipe.seed });
    await output.write(
      bookletRecipes(recipe, count).map((each, i) => () => {
        const task = count > 1 ? `Generating maze ${i + 1} of ${count}` : 'Generating';
        let steps = 0;
        return withProgress(task, 'steps', (report) => ({
          maze: new Generation(each).run(() => report(++steps)),
          seed: each.seed,
        }));
      }),
    );
    if (values.seed === undefined) tell(`The seed is ${seed}.`);
    return 0;
  },
};

/** The mask and, for a picture without a size of the user's choice, the grid that suits it. */
async function outlineOf({ mask, width, height }: FlagValues, recipe: Recipe): Promise<Partial<Recipe>> {
  if (typeof mask !== 'string' || unpackMask(mask)) return { mask: typeof mask === 'string' ? mask : '' };
  return withFile(mask, async (bytes) => {
    if (!pictureTypeOf(bytes))
      return readOptions({ mask: RECIPE_OPTIONS.mask }, { mask: plainText(decodeText(bytes)) });
    checkStatedSize(bytes);
    const outline = silhouetteOf(await decodePicture(bytes));
    return {
      mask: packMask(outline),
      ...((width ?? height) === undefined && gridForPicture(outline, recipe)),
    };
  });
}

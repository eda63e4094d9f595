import { randomBytes } from 'node:crypto';
import { GENERATOR_IDS } from '../engine/catalogue.ts';
import { Generation } from '../engine/generation.ts';
import { readOptions } from '../engine/options.ts';
import { RECIPE_OPTIONS } from '../engine/recipe.ts';
import { BOOKLET_COUNT } from '../formats/export-options.ts';
import { decodeText } from '../formats/text/lines.ts';
import { unpackMask } from '../maze/mask.ts';
import { type Command, type Flag, pick } from './flags.ts';
import { withFile } from './input.ts';
import { chooseOutput, OUTPUT_FLAGS } from './output.ts';
import { tell } from './terminal.ts';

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
    about: 'An outline: a file with rows of # (inside) and . (outside), or the mask of a link.',
  },
  randomness: {
    value: 'SHARE',
    about: 'For growing-tree: 0 grows from the newest cell, 1 from a random one.',
  },
};

export const generateCommand: Command = {
  about: 'Make a maze.',
  takesFile: false,
  flags: {
    ...RECIPE_FLAGS,
    count: { value: 'N', about: 'A PDF booklet of so many mazes.' },
    ...OUTPUT_FLAGS,
  },
  async run(values) {
    const write = chooseOutput(values, readOptions({ count: BOOKLET_COUNT }, { count: values.count }).count);
    const seed = values.seed ?? randomBytes(3).toString('hex');
    const mask =
      typeof values.mask === 'string' && !unpackMask(values.mask)
        ? await withFile(values.mask, decodeText)
        : values.mask;
    const recipe = readOptions(RECIPE_OPTIONS, { ...pick(values, RECIPE_FLAGS), seed, mask });
    await write(new Generation(recipe).run(), recipe);
    if (values.seed === undefined) tell(`The seed is ${seed}.`);
    return 0;
  },
};

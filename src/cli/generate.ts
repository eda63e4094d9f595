import { randomBytes } from 'node:crypto';
import { GENERATOR_DIALS, GENERATOR_IDS } from '../algorithms/catalogue.ts';
import { choice, readOptions } from '../algorithms/common/options.ts';
import { RECIPE_OPTIONS, type Recipe } from '../algorithms/recipe.ts';
import { BOOK_PRESETS, BOOKLET_OPTIONS, puzzlesOf } from '../formats/booklet.ts';
import { checkStatedSize, pictureTypeOf } from '../formats/pictures/header.ts';
import { silhouetteOf } from '../formats/pictures/silhouette.ts';
import { decodeText, plainText } from '../formats/text/lines.ts';
import { packMask, unpackMask } from '../maze/mask.ts';
import { gridForPicture } from '../maze/mask-grid.ts';
import { dialFlags } from './common/dial-flags.ts';
import { type Command, type Flag, type FlagValues, pick, UsageError } from './common/flags.ts';
import { decodePicture, withFile } from './common/input.ts';
import { withProgress } from './common/progress.ts';
import { tell } from './common/terminal.ts';
import { chooseOutput, flagOf, OUTPUT_FLAGS } from './output.ts';

const { shape, width, height, floors, wrap, ends } = RECIPE_OPTIONS;
const BOOK = choice(Object.keys(BOOK_PRESETS) as (keyof typeof BOOK_PRESETS)[]);

const RECIPE_FLAGS: Record<keyof typeof RECIPE_OPTIONS, Flag> = {
  algorithm: { value: 'ID', about: `${GENERATOR_IDS.join(', ')}. The first is the default.` },
  shape: { value: 'NAME', about: `${shape.choices.join(', ')}.` },
  width: { value: 'N', about: `Cells in a row; ${width.fallback} by default.` },
  height: {
    value: 'N',
    about: `Rows, rings, or the cells along an edge of a cube or sphere; ${height.fallback} by default.`,
  },
  floors: { value: 'N', about: `Floors of a square grid, joined by stairs; up to ${floors.max}.` },
  wrap: { value: 'AS', about: `Join the edges of a square grid: ${wrap.choices.join(', ')}.` },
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
  weave: {
    value: 'SHARE',
    about: 'Passages cross over and under each other: the share of as many crossings as fit, from 0 to 1.',
  },
  difficulty: {
    value: '1..5',
    about: 'Pick the easiest (1) up to the hardest (5) of many mazes from the seed.',
  },
  ...dialFlags(GENERATOR_DIALS),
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
    book: {
      value: 'FOR',
      about: `A PDF whose mazes rise in size and difficulty, with answers: ${BOOK.choices.join(', ')}. Other flags overrule what it sets.`,
    },
    first: { value: 'WxH', about: 'The size of a book’s first maze.' },
    last: { value: 'WxH', about: 'And of its last.' },
    seeds: { about: 'Print each maze’s seed in a PDF.' },
    ...OUTPUT_FLAGS,
  },
  async run(given) {
    const values = withPreset(given);
    const { count, seeds, first, last } = values;
    const booklet = {
      ...readOptions(BOOKLET_OPTIONS, { count, seeds, first, last }),
      isBook: given.book !== undefined,
    };
    const output = chooseOutput(values, booklet.count);
    if (booklet.seeds && !output.isPdf) throw new UsageError('--seeds does nothing here; it is for pdf.');
    const seed = values.seed ?? randomBytes(3).toString('hex');
    const plain = readOptions(RECIPE_OPTIONS, { ...pick(values, RECIPE_FLAGS), seed, mask: undefined });
    const recipe = { ...plain, ...(await outlineOf(values, plain)) };
    const puzzles = puzzlesOf(recipe, booklet);
    await output.check({ ...puzzles.largest(), seed: booklet.seeds ? recipe.seed : undefined });
    // The seed comes first, so that files which are finished before Ctrl-C can be made again.
    if (values.seed === undefined) tell(`The seed is ${seed}.`);
    await output.write(
      Array.from({ length: booklet.count }, (_, i) => () => {
        const task = booklet.count > 1 ? `Generating maze ${i + 1} of ${booklet.count}` : 'Generating';
        let steps = 0;
        return withProgress(task, 'steps', (report) => puzzles.at(i, () => report(++steps)));
      }),
    );
    return 0;
  },
};

function withPreset(values: FlagValues): FlagValues {
  const { book, output, format } = values;
  const given = (flags: readonly string[]): string | undefined =>
    flags.find((flag) => values[flag] !== undefined);
  const stray = book === undefined ? given(['first', 'last']) : given(['width', 'height', 'difficulty']);
  if (stray)
    throw new UsageError(
      book === undefined
        ? `--${stray} is for a book: add --book.`
        : `A book sets --${stray} for each maze. Its sizes are --first and --last.`,
    );
  if (book === undefined) return values;
  const preset = BOOK_PRESETS[readOptions({ book: BOOK }, { book }).book];
  if (format !== 'pdf' && (format !== undefined || !/\.pdf$/i.test(String(output))))
    throw new UsageError('A book is a PDF: add -o book.pdf.');
  return {
    answers: true,
    ...Object.fromEntries(Object.entries(preset).map(([name, value]) => [flagOf(name), String(value)])),
    ...values,
  };
}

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

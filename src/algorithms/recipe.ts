import { MAX_FLOORS, MAX_SIDE } from '../maze/grids/create-grid.ts';
import { type Form, SHAPES, WRAPS } from '../maze/grids/grid.ts';
import { descriptorOf } from '../maze/grids/shapes.ts';
import { maskFromRows, packMask, unpackMask } from '../maze/mask.ts';
import type { Maze } from '../maze/maze.ts';
import { type Message, message } from '../messages/message.ts';
import { GENERATOR_DIALS, GENERATOR_IDS, GENERATORS, type GeneratorId } from './catalogue.ts';
import type { GeneratorEntry } from './common/algorithm.ts';
import { choice, type Option, pickOptions, range, text, type ValuesOf } from './common/options.ts';

/** The mask option. Its value is always a packed mask, or empty for none. */
const mask: Option<string> = {
  fallback: '',
  parse(given) {
    if (given === '' || (typeof given === 'string' && unpackMask(given))) return given;
    const rows: unknown =
      typeof given === 'string' ? given.replace(/\r?\n$|\r$/, '').split(/\r\n?|\n/) : given;
    const drawn = Array.isArray(rows) && rows.every((row) => typeof row === 'string') && maskFromRows(rows);
    return drawn ? packMask(drawn) : undefined;
  },
  complaint: (_, got) => message('notAMask', got),
};

export const LEVELS = range(3, 1, 5, 'whole');

const difficulty: Option<number | 'any'> = {
  ...LEVELS,
  fallback: 'any',
  parse: (given) => (given === 'any' ? given : LEVELS.parse(given)),
};

export const MAZE_OPTIONS = {
  shape: choice(SHAPES),
  width: range(40, 1, MAX_SIDE, 'whole'),
  height: range(25, 1, MAX_SIDE, 'whole'),
  floors: range(1, 1, MAX_FLOORS, 'whole'),
  wrap: choice(WRAPS),
  seed: text('mazescope', 200),
  /** The share of dead ends that are opened. */
  loops: range(0, 0, 1),
  /** The share of cells that cost more than 1. */
  costs: range(0, 0, 1),
  ends: choice(['corners', 'farthest', 'center']),
  mask,
  /** The number of crossings, as a share of the most that fit. */
  weave: range(0, 0, 1),
  difficulty,
  ...GENERATOR_DIALS,
};

export const RECIPE_OPTIONS = { algorithm: choice(GENERATOR_IDS), ...MAZE_OPTIONS };

/** Everything that decides a generated maze. */
export type Recipe = ValuesOf<typeof RECIPE_OPTIONS>;

/**
 * Tells whether the generator can make a maze that is not a tree with these dials, even without the option
 * for loops.
 */
export function isImperfect(id: GeneratorId, dials: ValuesOf<typeof GENERATOR_DIALS>): boolean {
  const entry: GeneratorEntry = GENERATORS[id];
  return entry.isImperfect?.(dials) ?? false;
}

/** Why a generator cannot make such a maze, if it cannot. */
export function generatorRefusal(
  id: GeneratorId,
  recipe: Form & Pick<Recipe, 'mask' | 'weave'>,
): Message | undefined {
  const { shape, mask, weave } = recipe;
  const { isSquareLattice, isSpace } = descriptorOf(recipe);
  const { needsWhole, weaves }: GeneratorEntry = GENERATORS[id];
  if (weave > 0 && !weaves)
    return message(
      'cannotWeave',
      id,
      GENERATOR_IDS.filter((each) => 'weaves' in GENERATORS[each]),
    );
  if (weave > 0 && !isSquareLattice) return message('weaveNeedsSquares');
  if (needsWhole && isSpace) return message('needsFlatGrid', id, needsWhole.what);
  if (!needsWhole || (needsWhole.shapes.includes(shape) && mask === '')) return undefined;
  return needsWhole.what === 'rows'
    ? message('needsWholeRows', id, needsWhole.shapes)
    : message('needsWholeRectangles', id);
}

/** The part of a recipe that gives a maze with exactly this one's cells. The maze must have a single floor or face. */
export function recipeFilling(maze: Maze): Partial<Recipe> {
  const { grid, shape, width, height, floors, wrap } = maze;
  const inside = new Uint8Array(width * height);
  for (const cell of maze.cells()) inside[grid.row(cell) * width + grid.column(cell)] = 1;
  const mask = packMask({ width, height, inside });
  return { shape, width: Math.min(width, MAX_SIDE), height, floors, wrap, mask };
}

/** Picks a recipe out of a link's settings, which call its algorithm `generator`. */
export const recipeOf = (
  settings: ValuesOf<typeof MAZE_OPTIONS> & { readonly generator: GeneratorId },
): Recipe => ({
  algorithm: settings.generator,
  ...pickOptions(MAZE_OPTIONS, settings),
});

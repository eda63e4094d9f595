import { atLevel, candidatesOf } from '../../algorithms/difficulty.ts';
import { Generation } from '../../algorithms/generation.ts';
import { LEVELS, type Recipe } from '../../algorithms/recipe.ts';
import { gridOf } from '../../maze/grids/create-grid.ts';
import type { Size } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { refuse } from '../../messages/message.ts';
import type { Puzzle } from '../print/pages.ts';
import { extraFor, gridOfSize } from './grids.ts';
import { isTrivial } from './trivial.ts';

/** A grid that gives no good puzzle grows by the share GROWTH, at most MOST_GROWTHS times. */
const [GROWTH, MOST_GROWTHS] = [0.25, 10];
/** Larger mazes do not repeat by chance, so a preview can skip those on the pages before it. */
const MOST_CELLS_THAT_REPEAT = 150;

const generate = (recipe: Recipe): Maze => new Generation(recipe).run();

/** Puzzles that rise in size and difficulty, of which none is trivial and no two are the same. */
export class Book {
  private readonly extra: number;
  private readonly made = new Map<number, Puzzle>();
  private readonly fingerprints = new Set<string>();

  constructor(
    private readonly recipeAt: (index: number) => Recipe,
    private readonly count: number,
    private readonly ends: readonly [first: Size, last: Size],
  ) {
    this.extra = extraFor(ends, recipeAt(0));
  }

  /** The recipe that a puzzle is tried with, after its grid has grown `growths` times. */
  planAt(index: number, growths = 0): Recipe & { readonly difficulty: number } {
    const { count } = this;
    const [first, last] = this.ends;
    const recipe = this.recipeAt(index);
    const share = count === 1 ? 0 : index / (count - 1);
    const size = {
      width: first.width + (last.width - first.width) * share,
      height: first.height + (last.height - first.height) * share,
    };
    const extra = this.extra + (size.width * size.height + this.extra) * ((1 + GROWTH) ** growths - 1);
    // All levels get equally many mazes, and even the shortest book spans them all.
    const level =
      count < LEVELS.max ? Math.round(share * (LEVELS.max - 1)) : Math.floor((index * LEVELS.max) / count);
    return { ...recipe, difficulty: LEVELS.min + level, ...gridOfSize(size, extra, recipe) };
  }

  puzzleAt(index: number): Puzzle {
    for (let earlier = 0; earlier < index; earlier++)
      if (!this.made.has(earlier) && this.mayRepeat(earlier)) this.made.set(earlier, this.choose(earlier));
    const puzzle = this.made.get(index) ?? this.choose(index);
    this.made.set(index, puzzle);
    return puzzle;
  }

  private mayRepeat(index: number): boolean {
    return gridOf(this.planAt(index)).cellCount <= MOST_CELLS_THAT_REPEAT;
  }

  /** The maze that the plan gives. If that one is no good, its level is picked among the candidates that are. */
  private choose(index: number): Puzzle {
    const isGood = ({ maze }: { maze: Maze }): boolean =>
      !isTrivial(maze) && !this.fingerprints.has(fingerprintOf(maze));
    for (let growths = 0; growths <= MOST_GROWTHS; growths++) {
      const plan = this.planAt(index, growths);
      const candidates = candidatesOf(plan, generate);
      const planned = { maze: generate(atLevel(plan.difficulty, candidates)), seed: plan.seed };
      const good = isGood(planned)
        ? [planned]
        : candidates.map((each) => ({ maze: generate(each), seed: each.seed })).filter(isGood);
      if (good.length === 0) continue;
      const chosen = atLevel(plan.difficulty, good);
      this.fingerprints.add(fingerprintOf(chosen.maze));
      return { ...chosen, stars: plan.difficulty };
    }
    return refuse('noGoodPuzzle', index + 1);
  }
}

/** A text that is equal for two mazes with the same walls and ends. */
const fingerprintOf = ({ width, open, ground, start, goals }: Maze): string =>
  [width, start, goals, open.join(''), ground.join('')].join();

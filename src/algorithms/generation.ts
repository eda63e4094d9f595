import { Containers } from '../containers/containers.ts';
import { innerWalls } from '../containers/wall-queue.ts';
import { Walls } from '../containers/walls.ts';
import { bridgePieces } from '../maze/bridges.ts';
import { placeBridges } from '../maze/crossings.ts';
import { farthestPair } from '../maze/distances.ts';
import { centerCell, outerEnds, setEnds } from '../maze/ends.ts';
import { gridOf } from '../maze/grids/create-grid.ts';
import { fitMask, type Mask, unpackMask } from '../maze/mask.ts';
import { ABSENT, Maze } from '../maze/maze.ts';
import { Random } from '../maze/random.ts';
import { placeStairs } from '../maze/stairs.ts';
import { rollingCosts } from '../maze/terrain.ts';
import { InputError, refuse } from '../messages/message.ts';
import { GENERATORS } from './catalogue.ts';
import { drain, type GeneratorEntry, type Steps } from './common/algorithm.ts';
import { Chooser } from './common/chooser.ts';
import { withFrontier } from './common/frontier.ts';
import { type Overrules, overruled } from './common/guides.ts';
import { leaningOf } from './common/leaning.ts';
import { pickOptions } from './common/options.ts';
import { atLevel, candidatesOf } from './difficulty.ts';
import { LOOPS_KEEP, openLoops } from './generators/loops.ts';
import { generatorRefusal, isImperfect, type Recipe } from './recipe.ts';

/** Makes one maze from a recipe. A generation can be run only once. */
export class Generation {
  /** The maze is blank at first; the steps build in it. */
  readonly maze: Maze;
  /** The steps so far at which the overrules could be followed. */
  readonly steered: number[] = [];
  private readonly entry: GeneratorEntry;
  private readonly recipe: Recipe;

  constructor(
    recipe: Recipe,
    private readonly overrules?: Overrules,
  ) {
    const refusal = generatorRefusal(recipe.algorithm, recipe);
    if (refusal) throw new InputError(refusal);
    this.entry = GENERATORS[recipe.algorithm];
    this.recipe = recipe.difficulty === 'any' ? recipe : atLevel(recipe.difficulty, rankedCandidates(recipe));
    this.maze = blankMaze(this.recipe, this.entry);
  }

  /** Yields the generator's steps. To record them, pass containers that have logs. */
  *steps(make?: Containers): Steps<Maze> {
    for (const stage of this.stages(make)) yield* stage;
    return this.finish();
  }

  /** The steps as the library gives them. */
  events(): Steps<Maze> {
    const { frontier } = this.entry;
    return frontier ? withFrontier(this.maze, frontier, (make) => this.steps(make)) : this.steps();
  }

  /** Runs to the end like `steps`, but faster, since no event is handed up through another generator. */
  run(onStep?: () => void): Maze {
    for (const stage of this.stages()) drain(stage, onStep);
    return this.finish();
  }

  private stages(make = new Containers(this.maze)): Steps[] {
    const { maze, recipe, entry, overrules } = this;
    const dials = pickOptions(entry.dials, recipe);
    const walls = make.one('walls', Walls);
    const choose = new Chooser(new Random(recipe.seed), leaningOf(maze, walls, dials));
    const steps = entry.steps({ ...make.all(entry.keeps), maze, walls, choose, dials });
    const stages = [overrules ? overruled(steps, choose, overrules, this.steered) : steps];
    if (recipe.loops > 0 && maze.kind === 'walls') {
      const forLoops = { maze, walls, choose: new Chooser(new Random(recipe.seed, 'loops')), dials: {} };
      stages.push(openLoops({ ...make.all(LOOPS_KEEP), ...forLoops }, recipe.loops));
    }
    return stages;
  }

  private finish(): Maze {
    const { maze, recipe } = this;
    if (recipe.costs > 0) maze.costs = rollingCosts(maze, new Random(recipe.seed, 'costs'), recipe.costs);
    if (recipe.ends === 'farthest') {
      const [start, goal] = farthestPair(
        maze,
        maze.start,
        recipe.loops > 0 || isImperfect(recipe.algorithm, recipe),
      );
      setEnds(maze, start, [goal]);
    }
    return maze;
  }
}

/** The candidates for a difficulty. Where the grid leaves no choice they are all the same maze, so none need be made. */
function rankedCandidates(recipe: Recipe): Recipe[] {
  const blank = blankMaze(recipe, GENERATORS[recipe.algorithm]);
  const hasOneMaze = !isImperfect(recipe.algorithm, recipe) && innerWalls(blank).length < blank.countCells();
  return candidatesOf(recipe, (each) => (hasOneMaze ? blank : new Generation(each).run()));
}

function blankMaze(recipe: Recipe, entry: GeneratorEntry): Maze {
  const plain = new Maze(gridOf(recipe), entry.kind);
  const mask = unpackMask(recipe.mask);
  if (mask) applyMask(plain, mask);
  const [start, far] = outerEnds(plain);
  const center = recipe.ends === 'center' ? centerCell(plain) : start;
  setEnds(plain, start, [center === start ? far : center]);

  const { weave, floors, seed } = recipe;
  const maze = Maze.from({
    ...plain.toData(),
    bridges: weave > 0 ? placeBridges(plain, weave, new Random(seed, 'weave')) : undefined,
    stairs: floors > 1 ? placeStairs(plain, new Random(seed, 'stairs')) : undefined,
  });
  if (entry.startsOpen || (maze.kind === 'blocks' && (mask || floors > 1))) maze.removeAllWalls();
  return maze;
}

/** Gives every floor the mask's outline, in one piece. */
function applyMask(maze: Maze, mask: Mask): void {
  const floor = new Maze(gridOf({ ...maze.toData(), floors: 1 }));
  const isInside = fitMask(mask, floor.grid);
  for (let cell = 0; cell < floor.cellCount; cell++) if (!isInside(cell)) floor.ground[cell] = ABSENT;
  if (floor.countCells() < 2) refuse('emptyMask');
  bridgePieces(floor);
  for (let first = 0; first < maze.cellCount; first += floor.cellCount) maze.ground.set(floor.ground, first);
}

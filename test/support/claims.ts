import { recipeOf } from '../../src/algorithms/recipe.ts';
import { measure } from '../../src/analysis/measures.ts';
import { statisticsOfMaze, statisticsOfVerdict } from '../../src/analysis/statistics.ts';
import { stateOf } from '../../src/app/lessons/beat-state.ts';
import { generate, solvers } from '../../src/index.ts';
import { recordGenerator, recordSolver } from './record.ts';

/** How often each different maze turns up in 20,000 seeds. */
function census(recipe) {
  const counts = new Map();
  for (let seed = 0; seed < 20_000; seed++) {
    const walls = generate({ ...recipe, seed: String(seed) }).open.join();
    counts.set(walls, (counts.get(walls) ?? 0) + 1);
  }
  return [...counts.values()];
}

function mazeStatistics(maze) {
  const measures = measure(maze);
  const cells = [...maze.cells()];
  const isCorridor = (line) => line.every((cell, i) => i === 0 || maze.passages(cell).includes(line[i - 1]));
  return {
    ...statisticsOfMaze(measures),
    cells: measures.cells,
    passages: cells.flatMap((cell) => maze.passages(cell)).length / 2,
    isOpenAlongTop: Number(isCorridor(cells.filter((cell) => maze.grid.row(cell) === 0))),
    isOpenAlongLeft: Number(isCorridor(cells.filter((cell) => maze.grid.column(cell) === 0))),
  };
}

/** A beat's runs, and the one that is on show where the beat ends, at that step. */
export function runsOf(beat) {
  const { settings, bookmarks } = stateOf(beat);
  const generation = recordGenerator(recipeOf(settings));
  const solving = recordSolver(generation.maze, settings.solver, { heuristic: settings.heuristic });
  const wanted = beat.playsTo ?? bookmarks.watch.step ?? 0;
  const step = wanted === 'end' ? generation.length + solving.length : wanted;
  const [{ replay }, offset] = step > generation.length ? [solving, generation.length] : [generation, 0];
  replay.seek(step - offset);
  return { settings, generation, solving, replay, step };
}

/**
 * What a lesson can name: a statistic of the algorithm at that step, `is.EVENT`, `size.CONTAINER`, a cell as `here`,
 * `maze.STATISTIC`, and `ALGORITHM.STATISTIC` for a whole run of any algorithm with the beat's settings.
 */
export function valueIn(beat, name) {
  if (/^[\d.]+$/.test(name)) return Number(name);
  const { settings, generation, replay } = runsOf(beat);
  const [owner, statistic] = name.split('.');
  const { grid } = generation.maze;
  if (owner === 'here') return `(${grid.column(replay.record.cell)}, ${grid.row(replay.record.cell)})`;
  if (!statistic) return replay.statistic(name);
  if (owner === 'is') return Number(replay.record.type === statistic);
  if (owner === 'size') return replay.container(statistic).size;
  if (owner === 'maze') return mazeStatistics(generation.maze)[statistic];
  if (solvers.some(({ id }) => id === owner)) {
    const { verdict } = recordSolver(generation.maze, owner);
    return { ...statisticsOfVerdict(verdict), lookedAt: verdict.examined }[statistic];
  }
  const recipe = { algorithm: owner, width: settings.width, height: settings.height };
  if (statistic === 'kinds') return census(recipe).length;
  if (statistic === 'spread')
    return [census(recipe)].map((counts) => Math.max(...counts) / Math.min(...counts))[0];
  if (statistic === 'steps') return recordGenerator({ ...recipeOf(settings), ...recipe }).length;
  return mazeStatistics(generate({ ...recipeOf(settings), ...recipe }))[statistic];
}

import { figuresOfMaze, figuresOfVerdict } from '../../src/analysis/figures.ts';
import { measure } from '../../src/analysis/measures.ts';
import { recipeOf } from '../../src/app/document/settings.ts';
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

function mazeFigures(maze) {
  const measures = measure(maze);
  const cells = [...maze.cells()];
  const isCorridor = (line) => line.every((cell, i) => i === 0 || maze.passages(cell).includes(line[i - 1]));
  return {
    ...figuresOfMaze(measures),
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
 * What a lesson can name: a figure of the algorithm at that step, `is.EVENT`, `size.CONTAINER`, a cell as `here`,
 * `maze.FIGURE`, and `ALGORITHM.FIGURE` for a whole run of any algorithm with the beat's settings.
 */
export function valueIn(beat, name) {
  if (/^[\d.]+$/.test(name)) return Number(name);
  const { settings, generation, replay } = runsOf(beat);
  const [owner, figure] = name.split('.');
  const { grid } = generation.maze;
  if (owner === 'here') return `(${grid.column(replay.record.cell)}, ${grid.row(replay.record.cell)})`;
  if (!figure) return replay.figure(name);
  if (owner === 'is') return Number(replay.record.type === figure);
  if (owner === 'size') return replay.container(figure).size;
  if (owner === 'maze') return mazeFigures(generation.maze)[figure];
  if (solvers.some(({ id }) => id === owner)) {
    const { verdict } = recordSolver(generation.maze, owner);
    return { ...figuresOfVerdict(verdict), lookedAt: verdict.examined }[figure];
  }
  const recipe = { algorithm: owner, width: settings.width, height: settings.height };
  if (figure === 'kinds') return census(recipe).length;
  if (figure === 'spread')
    return [census(recipe)].map((counts) => Math.max(...counts) / Math.min(...counts))[0];
  if (figure === 'steps') return recordGenerator({ ...recipeOf(settings), ...recipe }).length;
  return mazeFigures(generate({ ...recipeOf(settings), ...recipe }))[figure];
}

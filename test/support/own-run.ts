import { Generation } from '../../src/algorithms/generation.ts';
import { Solving } from '../../src/algorithms/solving.ts';
import { Containers } from '../../src/containers/containers.ts';
import { Maze } from '../../src/maze/maze.ts';

/** Records nothing, and keeps hold of what the algorithm works with. */
class KeptContainers extends Containers {
  kept = [];

  custom(name, kind, build) {
    const container = super.custom(name, kind, build);
    this.kept.push({ name, kind, container });
    return container;
  }
}

/** So that a heap or a queue can be emptied to see its order. */
function copyOf(value) {
  if (ArrayBuffer.isView(value)) return value.slice();
  if (typeof value !== 'object' || value instanceof Maze) return value;
  const fields = Object.entries(value).map(([key, field]) => [key, copyOf(field)]);
  return Object.assign(Object.create(Object.getPrototypeOf(value)), Object.fromEntries(fields));
}

const drained = (container) => {
  const copy = copyOf(container);
  return Array.from({ length: copy.size }, () => copy.take());
};

/** What a container holds, asked as its algorithm would ask. */
function ownContents({ kind, container }, cells) {
  if (kind === 'heap' || kind === 'wall-queue') return drained(container);
  if (kind === 'set') return cells.filter((cell) => container.has(cell));
  if (kind === 'numbers')
    return 'value' in container ? [container.value] : cells.map((cell) => container.get(cell));
  if (kind === 'tree')
    return cells.map((cell) => [container.parentOf(cell), container.costOf?.(cell) ?? Infinity]);
  if (kind === 'disjoint-sets')
    return cells.map((cell) => [container.find(cell), container.sizeOf(container.find(cell))]);
  return container.toArray();
}

/** The same, as the page reads it. */
export function shownContents(view, { grid, cellCount }) {
  const cells = [...Array(cellCount).keys()];
  if (view.kind === 'wall-queue')
    return Array.from(view.entries(), (wall) => ({ from: wall >> 3, to: grid.across(wall >> 3, wall & 7) }));
  if (view.kind === 'set') return [...view.entries()].sort((a, b) => a - b);
  if (view.kind === 'numbers')
    return cells.slice(0, view.words('numbers').length / 2).map((cell) => view.numberAt(cell));
  if (view.kind === 'tree') return cells.map((cell) => [view.parentOf(cell), view.numberAt(cell)]);
  if (view.kind === 'disjoint-sets') return cells.map((cell) => [view.setOf(cell), view.sizeOfSet(cell)]);
  return [...view.entries()];
}

/** Runs a job without a trace. For each step: its event, the maze, and the contents of each container. */
export function ownRun(job) {
  const run =
    job.kind === 'generate'
      ? new Generation(job.recipe)
      : new Solving(Maze.from(job.maze), job.solver, job.rules);
  const maze = run.maze ?? run.problem.maze;
  const cells = [...Array(maze.cellCount).keys()];
  const make = new KeptContainers(maze.cellCount);
  return Array.from(run.steps(make), (event) => ({
    event,
    maze: Object.assign(maze.clone(), { rooms: [...maze.rooms] }),
    containers: make.kept
      .filter(({ kind }) => kind !== 'walls')
      .map((kept) => [kept.name, ownContents(kept, cells)]),
  }));
}

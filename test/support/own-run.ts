import { Generation } from '../../src/algorithms/generation.ts';
import { Solving } from '../../src/algorithms/solving.ts';
import { orderOf } from '../../src/app/explainer/list-entries.ts';
import { Containers } from '../../src/containers/containers.ts';
import { Maze } from '../../src/maze/maze.ts';

/** Records nothing, and keeps hold of what the algorithm works with. */
class KeptContainers extends Containers {
  kept = [];

  one(name, Class) {
    const container = super.one(name, Class);
    this.kept.push({ name, kind: Class.kind, container });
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
  return Array.from({ length: copy.size }, () => copy.take({ prefetch() {} }));
};

/** For each cell, the first of these cells that is in its set. */
const partition = (sets, cells) =>
  cells.map((cell) => cells.find((other) => sets.find(other) === sets.find(cell)));

/** What a container holds, asked as its algorithm would ask. Eller's know only of the current `row`. */
function ownContents({ name, kind, container }, cells, row, event) {
  if (kind === 'heap' || kind === 'wall-queue') return drained(container);
  if (kind === 'set') return cells.filter((cell) => container.has(cell));
  if (kind === 'numbers')
    return 'value' in container ? [container.value] : cells.map((cell) => container.numberAt(cell));
  if (kind === 'tree')
    return cells.map((cell) => [container.parentOf(cell), container.costOf?.(cell) ?? Infinity]);
  if (row) return name === 'row' ? row : partition(container, row);
  if (kind === 'disjoint-sets')
    return cells.map((cell) => [container.find(cell), container.sizeOf(container.find(cell))]);
  // A search keeps no route of its own: it only shows the one that it has found.
  return container.entries ? [...container.entries()] : (event.path ?? []);
}

/** The same, as the page reads it. */
export function shownContents(replay, view) {
  const { grid, cellCount } = replay.maze;
  const cells = [...Array(cellCount).keys()];
  if (view.kind === 'wall-queue')
    return Array.from(view.entries(), (wall) => ({ from: wall >> 3, to: grid.across(wall >> 3, wall & 7) }));
  if (view.kind === 'set') return [...view.entries()];
  if (view.kind === 'numbers')
    return cells.slice(0, view.words('wholes').length).map((cell) => view.numberAt(cell));
  if (view.kind === 'tree') return cells.map((cell) => [view.parentOf(cell), view.costOf(cell)]);
  if (view.kind !== 'disjoint-sets') return [...orderOf(replay, view.name)];
  const { row } = replay.moment;
  return row
    ? partition(view, [...row.entries()])
    : cells.map((cell) => [view.find(cell), view.sizeOf(cell)]);
}

export const runOf = (job, overrules) =>
  job.kind === 'generate'
    ? new Generation(job.recipe, overrules)
    : new Solving(Maze.from(job.maze), job.solver, job.rules, overrules);

/** Runs a job without a trace. For each step: its event as the library gives it, the maze, and the contents of each container. */
export function ownRun(job) {
  const run = runOf(job);
  const maze = run.maze ?? run.problem.maze;
  const cells = [...Array(maze.cellCount).keys()];
  const make = new KeptContainers(maze);
  const contents = (event) => {
    const current = make.kept.find(({ name }) => name === 'row')?.container;
    const row = current && cells.slice(current.first, current.end);
    return make.kept
      .filter(({ kind }) => kind !== 'walls')
      .map((kept) => [kept.name, ownContents(kept, cells, row, event)]);
  };
  const events = [...runOf(job).events()];
  const steps = Array.from(run.steps(make), (_, i) => ({
    event: events[i],
    maze: Object.assign(maze.clone(), { rooms: [...maze.rooms] }),
    containers: contents(events[i]),
  }));
  // What an algorithm changes as it ends is shown with its last step.
  if (steps.length > 0) steps.at(-1).containers = contents(events.at(-1));
  return steps;
}

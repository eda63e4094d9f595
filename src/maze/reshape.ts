import { refuse } from '../messages/message.ts';
import { crossingsOf, waysOf } from './crossings.ts';
import { nearestFloor, outerEnds, reopenEnds, setEnds } from './ends.ts';
import { createGrid, gridOf } from './grids/create-grid.ts';
import { type Cell, type GridPlan, NONE, type Shape } from './grids/grid.ts';
import { DOWN, RIGHT } from './grids/square.ts';
import { ABSENT, FLOOR, Maze, type MazeKind, SOLID } from './maze.ts';
import { stairsFrom, stairsOf } from './stairs.ts';

// Functions that change a maze's size, kind or contents. Each returns a new maze and leaves the given one
// alone.

/** A maze of open floor, with the default ends. */
export const blankMaze = (kind: MazeKind, shape: Shape, width: number, height: number): Maze =>
  openFloor(kind, { shape, width, height });

function openFloor(kind: MazeKind, plan: GridPlan): Maze {
  const maze = new Maze(gridOf(plan), kind);
  maze.removeAllWalls();
  const [start, goal] = outerEnds(maze);
  setEnds(maze, start, [goal]);
  return maze;
}

/** A copy without crossings or rooms. Its walls are yet to be set. */
const flattened = (maze: Maze): Maze =>
  Maze.from({ ...maze.clone().toData(), bridges: undefined, rooms: [] });

/** A copy without walls, blocks or costs. The outline and the ends stay. */
export function cleared(original: Maze): Maze {
  const maze = flattened(original);
  for (const cell of maze.cells()) maze.ground[cell] = FLOOR;
  maze.removeAllWalls();
  maze.costs = undefined;
  return maze;
}

/** A copy with every wall standing, or with every block but the ends solid. */
export function filled(original: Maze): Maze {
  const maze = flattened(original);
  if (maze.kind === 'walls') maze.open.fill(0);
  else {
    for (const cell of maze.cells()) maze.ground[cell] = SOLID;
    for (const cell of [maze.start, ...maze.goals]) maze.ground[cell] = FLOOR;
  }
  return maze;
}

/** The same drawing on a larger or smaller grid, anchored at the top left. Ends that fall off move inward. */
export function resized(old: Maze, width: number, height: number): Maze {
  const plan = { shape: old.shape, floors: old.floors, wrap: old.wrap, width, height };
  const grid = gridOf(plan);
  const moved = (cell: Cell): Cell => grid.cellOf(old.grid.placeOf(cell));
  const feet = Array.from(stairsOf(old.grid), moved).filter((cell) => cell !== NONE);
  const maze = openFloor(old.kind, { ...plan, stairs: old.grid.stairs && stairsFrom(grid, feet) });
  const oldCells = Array.from({ length: old.cellCount }, (_, cell) => cell).filter(
    (cell) => moved(cell) !== NONE,
  );
  if (old.costs) maze.costs = new Uint8Array(maze.cellCount).fill(1);
  for (const cell of oldCells) {
    maze.ground[moved(cell)] = old.ground[cell];
    if (maze.costs) maze.costs[moved(cell)] = old.costOf(cell);
  }
  maze.removeAllWalls();

  // The old border is part of the drawing, unless nothing has been drawn inside it.
  const hasWalls =
    old.kind === 'walls' && old.cells().some((cell) => old.open[cell] !== old.innerSides(cell));
  if (hasWalls) {
    const gaps = new Set(old.openings.map(({ cell, side }) => cell * 8 + side));
    for (const cell of oldCells) {
      for (let side = 0; side < grid.sideCount; side++) {
        const next = maze.neighbor(moved(cell), side);
        if (next !== NONE && !old.isOpen(cell, side) && !gaps.has(cell * 8 + side))
          maze.addWall(moved(cell), next);
      }
    }
  }

  // A disc grows around its center, so its drawing shifts.
  const isDisc = grid.descriptor.outline === 'disc';
  const offset = isDisc ? (grid.extent.width - old.grid.extent.width) / 2 : 0;
  /** Finds a new cell for an end that fell off: the nearest floor that no other end has, made if there is none. */
  const nearestFreeFloor = (cell: Cell, taken: readonly Cell[]): Cell => {
    const [{ x, y }, sheet] = [old.grid.center(cell), old.grid.sheetOf(cell)];
    const [from, to] = [old.grid.sheets[sheet], grid.sheets[sheet]];
    const [right, bottom] = grid.descriptor.isSpace ? [grid.width, grid.height] : [Infinity, Infinity];
    const wanted = {
      x: to.x + Math.min(x - from.x + offset, right),
      y: to.y + Math.min(y - from.y + offset, bottom),
    };
    const found = nearestFloor(maze, wanted, new Set(taken));
    const chosen = found !== NONE ? found : taken.includes(0) ? maze.cellCount - 1 : 0;
    maze.ground[chosen] = FLOOR;
    return chosen;
  };
  // On open floor, an exit in the far corner stays in the far corner.
  const isGrowing = maze.width >= old.width && maze.height >= old.height && maze.cellCount > old.cellCount;
  const followsCorner = (goal: Cell): boolean =>
    isGrowing && !hasWalls && !isDisc && goal === old.cellCount - 1;
  const goals = old.goals
    .map((goal) => (followsCorner(goal) ? maze.cellCount - 1 : moved(goal)))
    .filter((goal) => goal !== NONE);
  const start = moved(old.start) === NONE ? nearestFreeFloor(old.start, goals) : moved(old.start);
  if (goals.length === 0) goals.push(nearestFreeFloor(old.goals[0], [start]));
  if (maze.kind === 'blocks') maze.removeAllWalls();
  const openings = old.openings
    .filter(({ cell }) => !followsCorner(cell))
    .map(({ cell, side }) => ({ cell: moved(cell), side }));
  Object.assign(maze, { start, goals, openings });
  reopenEnds(maze, start, goals);
  const rooms = old.rooms.map((room) => room.map(moved).filter((cell) => cell !== NONE));
  return withCrossingsOf(
    old,
    Object.assign(maze, { title: old.title, diagonal: old.diagonal, rooms }),
    moved,
  );
}

/** Keeps the crossings that still lie inside. The others lose their tunnels. */
function withCrossingsOf(old: Maze, maze: Maze, moved: (cell: Cell) => Cell): Maze {
  const bridges = new Uint8Array(maze.cellCount);
  const tunnels: Cell[][] = [];
  for (const crossing of crossingsOf(old.grid)) {
    const ways = waysOf(old.grid, crossing).map((way) => way.map(moved));
    if (ways.flat().includes(NONE)) continue;
    bridges[moved(crossing)] = old.open[crossing];
    tunnels.push(ways[0]);
  }
  if (tunnels.length === 0) return maze;
  const woven = Maze.from({ ...maze.toData(), bridges });
  for (const [from, to] of tunnels) woven.removeWall(from, to);
  return woven;
}

/** Every wall and post of a square thin-wall maze becomes a block thick, and every cell `corridor` blocks wide. */
export function asBlocks(walls: Maze, corridor = 1): Maze {
  if (!walls.grid.descriptor.isSquareLattice) refuse('blocksNeedSquares');
  if (walls.grid.bridges) refuse('blocksCannotCross');
  const pitch = corridor + 1;
  const maze = new Maze(createGrid('square', pitch * walls.width + 1, pitch * walls.height + 1), 'blocks');
  const { grid } = maze;
  const costs = new Uint8Array(maze.cellCount).fill(1);
  /** Paints a rectangle of blocks, given by offsets from the cell's top left block. */
  const paint = (
    cell: Cell,
    [left, top, right, bottom]: readonly number[],
    ground: number,
    cost = 1,
  ): void => {
    const first = grid.cellAt(pitch * walls.grid.column(cell) + 1, pitch * walls.grid.row(cell) + 1);
    for (let row = first + top * grid.width; row < first + bottom * grid.width; row += grid.width) {
      for (let block = row + left; block < row + right; block++) {
        maze.ground[block] = ground;
        costs[block] = cost;
      }
    }
  };
  const inside = [0, 0, corridor, corridor];
  const gaps = [
    [0, -1, corridor, 0],
    [corridor, 0, pitch, corridor],
    [0, corridor, corridor, pitch],
    [-1, 0, 0, corridor],
  ];
  const [withWalls, post] = [
    [-1, -1, pitch, pitch],
    [corridor, corridor, pitch, pitch],
  ];
  maze.ground.fill(ABSENT);
  for (const cell of walls.cells()) paint(cell, withWalls, SOLID);
  for (const cell of walls.cells()) {
    if (!walls.isFloor(cell)) continue;
    const [right, below, cost] = [walls.through(cell, RIGHT), walls.through(cell, DOWN), walls.costOf(cell)];
    paint(cell, inside, FLOOR, cost);
    if (right !== NONE) paint(cell, gaps[RIGHT], FLOOR, cost);
    if (below !== NONE) paint(cell, gaps[DOWN], FLOOR, cost);
    // A post that no wall touches would stand in the open as a pillar.
    if (right !== NONE && below !== NONE && walls.isOpen(right, DOWN) && walls.isOpen(below, RIGHT))
      paint(cell, post, FLOOR, cost);
  }
  for (const { cell, side } of walls.openings) paint(cell, gaps[side], FLOOR);
  maze.removeAllWalls();

  // An end that had an opening moves into it.
  const endOf = (cell: Cell): Cell => {
    const opening = walls.openings.find((each) => each.cell === cell);
    const [left, top, right, bottom] = opening ? gaps[opening.side] : inside;
    return grid.cellAt(
      pitch * walls.grid.column(cell) + ((left + right + 1) >> 1),
      pitch * walls.grid.row(cell) + ((top + bottom + 1) >> 1),
    );
  };
  setEnds(maze, endOf(walls.start), walls.goals.map(endOf));
  return Object.assign(maze, { title: walls.title, costs: walls.costs && costs });
}

/** Scales a maze of square blocks up by a whole factor. */
export function enlarged(small: Maze, times: number): Maze {
  if (times === 1) return small;
  const maze = new Maze(createGrid('square', times * small.width, times * small.height), 'blocks');
  const { grid } = maze;
  const sourceOf = (cell: Cell): Cell =>
    small.grid.cellAt(Math.floor(grid.column(cell) / times), Math.floor(grid.row(cell) / times));
  maze.ground.set(maze.ground.map((_, cell) => small.ground[sourceOf(cell)]));
  maze.costs = small.costs && maze.ground.map((_, cell) => small.costOf(sourceOf(cell)));
  maze.removeAllWalls();
  const middleOf = (cell: Cell): Cell =>
    grid.cellAt(times * small.grid.column(cell) + (times >> 1), times * small.grid.row(cell) + (times >> 1));
  setEnds(maze, middleOf(small.start), small.goals.map(middleOf));
  return maze;
}

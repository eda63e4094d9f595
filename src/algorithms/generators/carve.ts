import type { Walls } from '../../containers/walls.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { MazeEvent } from '../common/events.ts';

// `carve` and `build` change a wall and return the event that says so, so that the two cannot disagree.

export function carve(walls: Walls, from: Cell, to: Cell, line: number): MazeEvent {
  walls.remove(from, to);
  return { type: 'wall-removal', line, from, to };
}

export function build(walls: Walls, from: Cell, to: Cell, line: number): MazeEvent {
  walls.add(from, to);
  return { type: 'wall-addition', line, from, to };
}

import { type Cell, NONE } from '../maze/grids/grid.ts';
import { OPEN, SPOTLIGHT } from './look.ts';
import type { Track } from './track.ts';

const PICKED = 1;
const BESIDE = 2;

/** The cells joined to this one by the passages on the board. */
export function regionOf({ board, maze }: Track, cell: Cell): Cell[] {
  const cells = [cell];
  const seen = new Uint8Array(maze.cellCount);
  seen[cell] = 1;
  for (const member of cells) {
    for (let side = 0, open = board.get(member, OPEN); open !== 0; side++, open >>= 1) {
      const next = open & 1 ? maze.neighbor(member, side) : NONE;
      if (next === NONE || seen[next]) continue;
      seen[next] = 1;
      cells.push(next);
    }
  }
  return cells;
}

/**
 * Lights the cells that the current step is about. They are worked out from the board when they are
 * looked at, not stored in the trace: at speed nobody sees them, and a region can be millions of cells.
 */
export class Spotlight {
  /** The walls between the picked region and its picked neighbor. */
  sharedWalls: { cell: Cell; side: number }[] = [];
  /** How bright the light is: regions are the subject of their step, while a chamber is its setting. */
  strength = 1;
  private lit: Cell[][] = [];
  private litStep = NONE;

  constructor(private readonly track: Track) {}

  get litCells(): number {
    return this.lit.reduce((sum, cells) => sum + cells.length, 0);
  }

  turnOff(): void {
    for (const cells of this.lit) for (const cell of cells) this.track.board.set(cell, SPOTLIGHT, 0);
    this.lit = [];
    this.sharedWalls = [];
    this.litStep = NONE;
  }

  turnOn(): void {
    const { track } = this;
    if (this.litStep === track.step) return;
    this.turnOff();
    this.litStep = track.step;
    const { record } = track;
    this.strength = record?.type === 'region-pick' || record?.type === 'neighbor-pick' ? 1 : 0.3;
    if (record?.type === 'region-pick') this.light(regionOf(track, record.cell), PICKED);
    else if (record?.type === 'neighbor-pick')
      this.lightPair(track.trace.record(track.step - 1)?.cell ?? 0, record.cell);
    else if (record?.type === 'scan') this.light(span(record.from, record.cell), PICKED);
    else if (record?.type === 'terrain') this.lightSweep(record.cell, record.count);
    else if (track.display.legend.includes('chamber')) this.lightChamber();
  }

  private light(cells: Cell[], spot: number): void {
    for (const cell of cells) this.track.board.set(cell, SPOTLIGHT, spot);
    this.lit.push(cells);
  }

  private lightPair(picked: Cell, neighbor: Cell): void {
    const { maze, board } = this.track;
    const regions = [regionOf(this.track, picked), regionOf(this.track, neighbor)];
    this.light(regions[0], PICKED);
    this.light(regions[1], BESIDE);
    const [smaller, otherSpot] =
      regions[0].length < regions[1].length ? [regions[0], BESIDE] : [regions[1], PICKED];
    for (const cell of smaller) {
      for (let side = 0; side < maze.grid.sideCount; side++) {
        const next = maze.neighbor(cell, side);
        if (next !== NONE && board.get(next, SPOTLIGHT) === otherSpot) this.sharedWalls.push({ cell, side });
      }
    }
  }

  /** A sweep takes a row at a time, and a dig one cell. */
  private lightSweep(first: Cell, count: number): void {
    const { grid } = this.track.maze;
    this.light(span(first, count === 1 ? first : grid.rowStart(grid.row(first) + 1) - 1), PICKED);
  }

  /** The chamber stays lit while its wall goes up. */
  private lightChamber(): void {
    const { trace, maze } = this.track;
    this.strength = 0.16;
    for (let step = this.track.step; step > 0; step--) {
      const record = trace.record(step);
      if (!record || record.type === 'wall-removal') return;
      if (record.type !== 'chamber-pick') continue;
      const width = (record.cell - record.from) % maze.width;
      for (let left = record.from; left <= record.cell; left += maze.width)
        this.light(span(left, left + width), PICKED);
      return;
    }
  }
}

const span = (first: Cell, last: Cell): Cell[] =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i);

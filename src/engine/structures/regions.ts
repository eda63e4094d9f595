import { type Cell, NONE } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { type Random, scramble } from '../../maze/random.ts';

/** A region goes by the name of one of its cells. In a merge the larger keeps its name. */
export type Region = Cell;

/** The walls between two regions. */
export interface Border {
  readonly neighbor: Region;
  /** Pairs of cells: one of the region, then one of its neighbor. */
  readonly walls: readonly Cell[];
}

const SIDE_BITS = 6;
const SIDES = (1 << SIDE_BITS) - 1;

/**
 * Disjoint sets of cells that also know their borders.
 *
 * Picks are lotteries: each candidate's ticket is a hash of its name, and the lowest ticket wins. So a
 * pick does not depend on the order of any list, and a neighbor met along many walls has one chance.
 */
export class Regions {
  count = 0;
  /**
   * Two numbers per cell, side by side because large mazes wait on memory.
   * First its parent, or minus the region's size if the cell names the region.
   * Then the next cell in the region's ring of border cells, above its sides that may still be border.
   */
  private readonly links: Int32Array;
  /** One bit per cell that names a region. */
  private readonly names: Int32Array;

  constructor(private readonly maze: Maze) {
    this.links = new Int32Array(2 * maze.cellCount);
    this.names = new Int32Array((maze.cellCount + 31) >> 5);
    for (let cell = 0; cell < maze.cellCount; cell++) {
      if (!maze.has(cell)) continue;
      this.links[2 * cell] = -1;
      this.links[2 * cell + 1] = (cell << SIDE_BITS) | maze.innerSides(cell);
      this.names[cell >> 5] |= 1 << cell;
      this.count++;
    }
  }

  size(region: Region): number {
    return -this.links[2 * region];
  }

  /** Any region, each with equal chance. */
  pick(random: Random): Region {
    for (;;) {
      const cell = random.below(this.maze.cellCount);
      if (this.names[cell >> 5] & (1 << cell)) return cell;
    }
  }

  /** The border with one neighbor, each neighbor with equal chance. Forgets sides that are border no more. */
  pickBorder(region: Region, random: Random): Border {
    const { links } = this;
    const { grid } = this.maze;
    const draw = random.bits();
    let neighbor = NONE;
    let lowest = 0;
    let walls: Cell[] = [];
    let previous = region;
    let cell = region;
    do {
      const link = links[2 * cell + 1];
      let sides = link & SIDES;
      for (let rest = sides; rest !== 0; rest &= rest - 1) {
        const side = 31 - Math.clz32(rest & -rest);
        const across = grid.across(cell, side);
        const other = this.regionOf(across);
        if (other === region) sides ^= 1 << side;
        else if (other === neighbor) walls.push(cell, across);
        else if (neighbor === NONE || ticket(other, draw) < lowest) {
          neighbor = other;
          lowest = ticket(other, draw);
          walls = [cell, across];
        }
      }
      if (sides === 0 && cell !== region) {
        links[2 * previous + 1] = (link & ~SIDES) | (links[2 * previous + 1] & SIDES);
      } else {
        links[2 * cell + 1] = (link & ~SIDES) | sides;
        previous = cell;
      }
      cell = link >> SIDE_BITS;
    } while (cell !== region);
    return { neighbor, walls };
  }

  /** One wall of a border, each with equal chance. */
  pickWall({ walls }: Border, random: Random): { from: Cell; to: Cell } {
    const draw = random.bits();
    let winner = 0;
    let lowest = Number.POSITIVE_INFINITY;
    for (let i = 0; i < walls.length; i += 2) {
      const held = ticket(walls[i], ticket(walls[i + 1], draw));
      if (held < lowest) {
        lowest = held;
        winner = i;
      }
    }
    return { from: walls[winner], to: walls[winner + 1] };
  }

  /** Between equals, `first` keeps its name. */
  merge(first: Region, second: Region): void {
    const { links } = this;
    const kept = this.size(first) >= this.size(second) ? first : second;
    const lost = first + second - kept;
    links[2 * kept] += links[2 * lost];
    links[2 * lost] = kept;
    // Swapping the successors of two cells splices their rings into one.
    const swap = (links[2 * kept + 1] ^ links[2 * lost + 1]) & ~SIDES;
    links[2 * kept + 1] ^= swap;
    links[2 * lost + 1] ^= swap;
    this.names[lost >> 5] ^= 1 << lost;
    this.count--;
  }

  private regionOf(cell: Cell): Region {
    const { links } = this;
    let region = cell;
    while (links[2 * region] >= 0) region = links[2 * region];
    if (region !== cell) links[2 * cell] = region;
    return region;
  }
}

const ticket = (name: number, draw: number): number => scramble(Math.imul(name, 0x9e3779b1) ^ draw);

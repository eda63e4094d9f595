import { Regions } from '../../../containers/regions.ts';
import type { Storage } from '../../../containers/storage.ts';
import { lowestBit } from '../../../maze/bits.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import { ABSENT, type Maze } from '../../../maze/maze.ts';
import { type Random, scramble } from '../../../maze/random.ts';

/** A region goes by the name of one of its cells. In a merge the larger keeps its name. */
export type Region = Cell;

/** The walls between two regions. */
export interface Border {
  readonly neighbor: Region;
  readonly wallCount: number;
}

/** A pick takes at most this many draws on average. Seeds depend on it. */
const MOST_DRAWS = 4;
const SIDE_BITS = 6;
const SIDES = (1 << SIDE_BITS) - 1;
const TOUCHED = 1 << 29;

/**
 * Disjoint sets of cells that also know their borders.
 *
 * Picks are lotteries: each candidate's ticket is a hash of its name, and the lowest ticket wins. So a
 * pick does not depend on the order of any list, and a neighbor met along many walls has one chance.
 *
 * The word beside each link is the next cell in its region's ring of border cells, above the cell's sides that
 * may still be border. It is 0 until the cell is first touched, so that the first step needs no setting up.
 */
export class BorderedRegions extends Regions {
  count: number;
  /** One bit per cell that names a region. */
  private readonly names: Int32Array;
  /** Cells in ascending order, among them all names. Absent at first, when every cell is a candidate. */
  private candidates: Int32Array | undefined;
  private candidateCount: number;
  /** The walls of the border last picked, in pairs: a cell of the region, then one of its neighbor. */
  private readonly walls: Cell[] = [];

  constructor(
    storage: Storage,
    private readonly maze: Maze,
  ) {
    super(storage, 1);
    this.candidateCount = maze.cellCount;
    this.names = new Int32Array((maze.cellCount + 31) >> 5);
    this.names.fill(-1);
    this.count = maze.cellCount;
    for (let cell = maze.ground.indexOf(ABSENT); cell >= 0; cell = maze.ground.indexOf(ABSENT, cell + 1))
      this.retire(cell);
  }

  /** Any region, each with equal chance: it draws candidates until one still names a region. */
  pick(random: Random): Region {
    if (this.count * MOST_DRAWS < this.candidateCount) this.shortlist();
    for (;;) {
      const drawn = random.below(this.candidateCount);
      const cell = this.candidates ? this.candidates[drawn] : drawn;
      if (this.isName(cell)) return this.prefetchAround(cell);
    }
  }

  /** Asks for the memory of the rows around a cell all at once, instead of waiting for each in turn. */
  private prefetchAround(cell: Cell): Cell {
    const { links } = this;
    const { open, width, cellCount } = this.maze;
    const above = Math.max(cell - width, 0);
    const below = Math.min(cell + width, cellCount - 1);
    this.prefetched ^=
      links[2 * above] ^ links[2 * cell] ^ links[2 * below] ^ open[above] ^ open[cell] ^ open[below];
    return cell;
  }

  /** The border with one neighbor, each neighbor with equal chance. Forgets sides that are border no more. */
  pickBorder(region: Region, random: Random): Border {
    const { links, walls } = this;
    const { grid } = this.maze;
    const draw = random.bits();
    let neighbor = NONE;
    let lowest = 0;
    let wallCount = 0;
    let previous = region;
    let cell = region;
    do {
      const link = this.ringLink(cell);
      let sides = link & SIDES;
      for (let rest = sides; rest !== 0; rest &= rest - 1) {
        const side = lowestBit(rest);
        const across = grid.across(cell, side);
        const other = this.find(across);
        if (other === region) {
          sides ^= 1 << side;
          continue;
        }
        if (other !== neighbor) {
          const held = ticket(other, draw);
          if (neighbor !== NONE && held > lowest) continue;
          neighbor = other;
          lowest = held;
          wallCount = 0;
        }
        walls[2 * wallCount] = cell;
        walls[2 * wallCount++ + 1] = across;
      }
      if (sides === 0 && cell !== region) {
        links[2 * previous + 1] = (link & ~SIDES) | (links[2 * previous + 1] & SIDES);
      } else {
        links[2 * cell + 1] = (link & ~SIDES) | sides;
        previous = cell;
      }
      cell = (link & ~TOUCHED) >> SIDE_BITS;
    } while (cell !== region);
    return { neighbor, wallCount };
  }

  /** One wall of the border last picked, each with equal chance. */
  pickWall({ wallCount }: Border, random: Random): { from: Cell; to: Cell } {
    const { walls } = this;
    const draw = random.bits();
    let winner = 0;
    let lowest = Number.POSITIVE_INFINITY;
    for (let i = 0; i < 2 * wallCount; i += 2) {
      const held = ticket(walls[i], ticket(walls[i + 1], draw));
      if (held < lowest) {
        lowest = held;
        winner = i;
      }
    }
    return { from: walls[winner], to: walls[winner + 1] };
  }

  protected override absorb(kept: Region, lost: Region): void {
    super.absorb(kept, lost);
    const { links } = this;
    // Swapping the successors of two cells splices their rings into one.
    const swap = (this.ringLink(kept) ^ this.ringLink(lost)) & ~SIDES;
    links[2 * kept + 1] ^= swap;
    links[2 * lost + 1] ^= swap;
    this.retire(lost);
  }

  private retire(name: Region): void {
    this.names[name >> 5] ^= 1 << name;
    this.count--;
  }

  private ringLink(cell: Cell): number {
    this.links[2 * cell + 1] ||= TOUCHED | (cell << SIDE_BITS) | this.maze.innerSides(cell);
    return this.links[2 * cell + 1];
  }

  private isName(cell: Cell): boolean {
    return (this.names[cell >> 5] & (1 << cell)) !== 0;
  }

  private shortlist(): void {
    const { candidates, candidateCount } = this;
    this.candidates = new Int32Array(this.count);
    this.candidateCount = 0;
    for (let i = 0; i < candidateCount; i++) {
      const cell = candidates ? candidates[i] : i;
      if (this.isName(cell)) this.candidates[this.candidateCount++] = cell;
    }
  }
}

const ticket = (name: number, draw: number): number => scramble(Math.imul(name, 0x9e3779b1) ^ draw);

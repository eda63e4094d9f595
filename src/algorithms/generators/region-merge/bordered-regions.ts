import { SIDE_BITS } from '../../../containers/declaration.ts';
import { Regions } from '../../../containers/regions.ts';
import type { Storage } from '../../../containers/storage.ts';
import { lowestBit } from '../../../maze/bits.ts';
import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import { ABSENT, type Maze } from '../../../maze/maze.ts';
import type { Random } from '../../../maze/random.ts';
import type { Region, Wall } from './borders.ts';

/** The first `length` of the walls around a region, and beside each the region across it. */
export interface Border {
  readonly walls: Wall[];
  readonly neighbors: Region[];
  length: number;
}

/** A pick takes at most this many draws on average. Seeds depend on it. */
const MOST_DRAWS = 4;
const MOST_SIDES = 6;
const SIDES = (1 << MOST_SIDES) - 1;
const TOUCHED = 1 << 29;

/**
 * Disjoint sets of cells that also know their borders.
 *
 * The word beside each link is the next cell in its region's ring of border cells, above the cell's sides that
 * may still be border. It is 0 until the cell is first touched, so that the first step needs no setting up.
 */
export class BorderedRegions extends Regions {
  count: number;
  /** This callback is told of a region that is about to be absorbed, while the region still has its own border. */
  beforeAbsorbing: ((lost: Region) => void) | undefined;
  private readonly maze: Maze;
  /** Without a mask the grid alone says which sides are inner ones, which spares a wait for memory. */
  private readonly outline: Pick<Maze, 'innerSides'>;
  /** A cell's bit is set here while the cell names a region. */
  private readonly nameBits: Int32Array;
  /**
   * An ascending list of cells that includes every region's name. It is absent at first, when every cell is a
   * candidate.
   */
  private candidates: Int32Array | undefined;
  private candidateCount: number;
  /** The region whose border was walked last, until the next merge. */
  private walked: Region = NONE;
  private readonly border: Border = { walls: [], neighbors: [], length: 0 };

  constructor(storage: Storage) {
    super(storage, 1);
    const { maze } = storage;
    this.maze = maze;
    this.candidateCount = maze.cellCount;
    this.nameBits = new Int32Array((maze.cellCount + 31) >> 5);
    this.nameBits.fill(-1);
    this.count = maze.cellCount;
    for (let cell = maze.ground.indexOf(ABSENT); cell >= 0; cell = maze.ground.indexOf(ABSENT, cell + 1))
      this.retire(cell);
    this.outline = this.count === maze.cellCount ? maze.grid : maze;
  }

  /** Picks a region, each with equal chance, by drawing candidates until one still names a region. */
  drawAny(random: Random): Region {
    if (this.count * MOST_DRAWS < this.candidateCount) this.shortlist();
    for (;;) {
      const drawn = random.below(this.candidateCount);
      const cell = this.candidates ? this.candidates[drawn] : drawn;
      if (this.isName(cell)) return this.prefetchAround(cell);
    }
  }

  /** The names of all regions, in ascending order. */
  names(): Int32Array {
    this.shortlist();
    return this.candidates as Int32Array;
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

  hasWalked(region: Region): boolean {
    return this.walked === region;
  }

  /**
   * Walks a region's ring to list its border, and drops sides that are no longer border. The next call reuses
   * the result.
   */
  borderOf(region: Region): Border {
    const { links, border } = this;
    if (this.hasWalked(region)) return border;
    const { walls, neighbors } = border;
    const { grid } = this.maze;
    let length = 0;
    let previous = region;
    let cell = region;
    do {
      const link = this.ringLink(cell);
      let sides = link & SIDES;
      for (let rest = sides; rest !== 0; rest &= rest - 1) {
        const side = lowestBit(rest);
        const other = this.find(grid.across(cell, side));
        if (other === region) sides ^= 1 << side;
        else {
          walls[length] = (cell << SIDE_BITS) | side;
          neighbors[length++] = other;
        }
      }
      if (sides === 0 && cell !== region) {
        links[2 * previous + 1] = (link & ~SIDES) | (links[2 * previous + 1] & SIDES);
      } else {
        links[2 * cell + 1] = (link & ~SIDES) | sides;
        previous = cell;
      }
      cell = (link & ~TOUCHED) >> MOST_SIDES;
    } while (cell !== region);
    this.walked = region;
    border.length = length;
    return border;
  }

  protected override absorb(kept: Region, lost: Region): void {
    this.beforeAbsorbing?.(lost);
    this.walked = NONE;
    super.absorb(kept, lost);
    const { links } = this;
    // Swapping the successors of two cells splices their rings into one.
    const swap = (this.ringLink(kept) ^ this.ringLink(lost)) & ~SIDES;
    links[2 * kept + 1] ^= swap;
    links[2 * lost + 1] ^= swap;
    this.retire(lost);
  }

  private retire(name: Region): void {
    this.nameBits[name >> 5] ^= 1 << name;
    this.count--;
  }

  private ringLink(cell: Cell): number {
    this.links[2 * cell + 1] ||= TOUCHED | (cell << MOST_SIDES) | this.outline.innerSides(cell);
    return this.links[2 * cell + 1];
  }

  isName(cell: Cell): boolean {
    return (this.nameBits[cell >> 5] & (1 << cell)) !== 0;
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

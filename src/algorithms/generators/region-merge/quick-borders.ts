import { cellsOfWall } from '../../../containers/walls.ts';
import { type Random, scramble } from '../../../maze/random.ts';
import type { Given } from '../../common/algorithm.ts';
import type { Pool } from '../../common/chooser.ts';
import type { BorderedRegions } from './bordered-regions.ts';
import { Borders, type Region, turnedRound, type Wall } from './borders.ts';
import type { DIALS } from './picks.ts';

/**
 * The same candidates as `Borders` has, drawn without searching the maze.
 *
 * Neighbors and walls are drawn by lottery: each one's ticket is a hash of its name, and the lowest ticket wins. So a
 * draw does not depend on the order of any list, and a neighbor met along many walls has one chance.
 */
class QuickBorders extends Borders {
  override readonly regions: Pool = {
    entries: () => this.eligible(),
    draw: (random) => this.drawRegion(random),
  };

  constructor(
    { maze, dials }: Given<typeof DIALS>,
    protected readonly bordered: BorderedRegions,
  ) {
    super(maze, bordered, dials.region);
  }

  override neighborsOf(region: Region): Pool {
    return {
      entries: () => [...this.touching(region).keys()],
      draw: (random) => this.drawNeighbor(region, random),
    };
  }

  override wallsBetween(region: Region, neighbor: Region): Wall[] {
    const { bordered, maze } = this;
    if (!bordered.hasWalked(region) && bordered.sizeOf(region) > bordered.sizeOf(neighbor))
      return this.wallsBetween(neighbor, region).map((wall) => turnedRound(maze, wall));
    const { walls, neighbors, length } = bordered.borderOf(region);
    const shared: Wall[] = [];
    for (let at = 0; at < length; at++) if (neighbors[at] === neighbor) shared.push(walls[at]);
    return shared;
  }

  override poolOf(walls: readonly Wall[]): Pool {
    return { entries: () => walls, draw: (random) => this.drawWall(walls, random) };
  }

  protected drawRegion(random: Random): Region {
    return this.bordered.drawAny(random);
  }

  protected drawNeighbor(region: Region, random: Random): Region {
    const { neighbors, length } = this.bordered.borderOf(region);
    const draw = random.bits();
    let winner = neighbors[0];
    let lowest = ticket(winner, draw);
    for (let at = 1; at < length; at++) {
      const held = ticket(neighbors[at], draw);
      if (held >= lowest) continue;
      lowest = held;
      winner = neighbors[at];
    }
    return winner;
  }

  private drawWall(walls: readonly Wall[], random: Random): Wall {
    const draw = random.bits();
    let winner = walls[0];
    let lowest = Number.POSITIVE_INFINITY;
    for (let at = 0; at < walls.length && walls.length > 1; at++) {
      const { from, to } = cellsOfWall(this.maze.grid, walls[at]);
      const held = ticket(from, ticket(to, draw));
      if (held >= lowest) continue;
      lowest = held;
      winner = walls[at];
    }
    return winner;
  }
}

const ticket = (name: number, draw: number): number => scramble(Math.imul(name, 0x9e3779b1) ^ draw);

/** Picks one of the listed regions that still `counts`, each with equal chance, and drops any it meets that do not. */
function drawThatCounts(
  regions: Region[],
  random: Random,
  counts: (region: Region) => boolean,
): Region | undefined {
  while (regions.length > 0) {
    const at = random.below(regions.length);
    if (counts(regions[at])) return regions[at];
    regions[at] = regions[regions.length - 1];
    regions.pop();
  }
  return undefined;
}

/** Regions only grow, so the list of the smallest has to be made anew only when it runs out. */
class SmallestFirst extends QuickBorders {
  private smallest: Region[] = [];
  private size = 0;

  protected override drawRegion(random: Random): Region {
    const { bordered } = this;
    const isSmallest = (region: Region): boolean =>
      bordered.isName(region) && bordered.sizeOf(region) === this.size;
    const drawn = drawThatCounts(this.smallest, random, isSmallest);
    if (drawn !== undefined) return drawn;
    this.smallest = this.eligible(bordered.names());
    this.size = bordered.sizeOf(this.smallest[0]);
    return this.drawRegion(random);
  }
}

/** After the first merge one region stays the largest. Its neighbors are kept in a list, so its long border is never walked. */
class LargestFirst extends QuickBorders {
  private largest: Region | undefined;
  private readonly neighbors: Region[] = [];
  private readonly isListed = new Uint8Array(this.maze.cellCount);

  protected override drawRegion(random: Random): Region {
    return this.largest ?? random.pick(this.eligible(this.bordered.names()));
  }

  protected override drawNeighbor(region: Region, random: Random): Region {
    const { bordered } = this;
    if (this.largest === undefined) {
      this.largest = region;
      this.isListed[region] = 1;
      this.listNeighborsOf(region);
      bordered.beforeAbsorbing = (lost) => this.listNeighborsOf(lost);
    }
    return drawThatCounts(this.neighbors, random, (each) => bordered.isName(each)) as Region;
  }

  private listNeighborsOf(region: Region): void {
    const { neighbors, length } = this.bordered.borderOf(region);
    for (let at = 0; at < length; at++) {
      if (this.isListed[neighbors[at]] === 0) this.neighbors.push(neighbors[at]);
      this.isListed[neighbors[at]] = 1;
    }
  }
}

const BY_DIAL = { any: QuickBorders, smallest: SmallestFirst, largest: LargestFirst };

export const quickBorders = (given: Given<typeof DIALS>, regions: BorderedRegions): Borders =>
  new BY_DIAL[given.dials.region](given, regions);

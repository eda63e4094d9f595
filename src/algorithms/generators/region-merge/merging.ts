import { cellsOfWall } from '../../../containers/walls.ts';
import type { Cell } from '../../../maze/grids/grid.ts';
import type { Shown } from '../../common/algorithm.ts';
import { anywhereBy, decidedBy } from '../../common/choices.ts';
import type { ChoiceOf, Focus } from '../../common/display.ts';
import { Borders } from './borders.ts';
import { type DIALS, pickNeighbor, pickRegion, pickWall } from './picks.ts';
import { type KEEPS, LINE } from './region-merge.ts';

// What the page shows of a merge.

type Now = Shown<typeof KEEPS, typeof DIALS>;

/** Going round a larger region would hold up a frame, so it is not lit and its neighbors are not counted. */
const MOST_CELLS_SEARCHED = 100_000;

const bordersOf = ({ maze, regions, dials }: Now): Borders => new Borders(maze, regions, dials.region);
const isHuge = ({ regions }: Now, cell: Cell): boolean => regions.sizeOf(cell) > MOST_CELLS_SEARCHED;
const pickedRegion = (now: Now): Cell => now.recordAgo(now.record.line - LINE.pickRegion).cell;

/** How many neighbors the picked region has; 0 if it is too large to count them. */
export const neighborCount = (now: Now): number =>
  isHuge(now, pickedRegion(now)) ? 0 : bordersOf(now).touching(pickedRegion(now)).size;

export const regionChoice = anywhereBy((now: Now) => pickRegion(now.choose, bordersOf(now)), 'regions');

export const neighborChoice: ChoiceOf<Now> = (earlier, step) => {
  const [borders, region] = [bordersOf(earlier), pickedRegion(earlier)];
  if (isHuge(earlier, region)) return undefined;
  return decidedBy(({ choose }) => ({ cell: pickNeighbor(choose, borders, region) }), { of: 'regions' })(
    earlier,
    step,
  );
};

export const wallChoice: ChoiceOf<Now> = (earlier, step) => {
  const [borders, region, neighbor] = [bordersOf(earlier), pickedRegion(earlier), earlier.record.cell];
  if (isHuge(earlier, region) && isHuge(earlier, neighbor)) return undefined;
  const shared = borders.wallsBetween(region, neighbor);
  const decide = (): { from: Cell; cell: Cell } => {
    const { from, to } = cellsOfWall(earlier.maze.grid, pickWall(earlier.choose, borders, shared));
    return { from, cell: to };
  };
  return decidedBy(decide, { of: 'walls' })(earlier, step);
};

export function focus(now: Now, isMoving: boolean): Focus | undefined {
  const { line, from, cell } = now.record;
  const cellsOf = (member: Cell): Cell[] => (isHuge(now, member) ? [] : now.regions.cellsOfSet(member));
  if (line === LINE.separate) return undefined;
  if (line === LINE.removeWall)
    return isMoving
      ? now.before(() => ({ cells: cellsOf(from), beside: cellsOf(cell), floodsFrom: [from, cell] }))
      : undefined;
  const picked = pickedRegion(now);
  const badges = isHuge(now, picked) ? [] : [...bordersOf(now).touching(picked).values()];
  const others = badges.map((badge) => ({ badge, cells: cellsOf(badge) }));
  return { cells: cellsOf(picked), beside: line === LINE.pickNeighbor ? cellsOf(cell) : [], others };
}

import type { Cell, Point } from '../../maze/grids/grid.ts';
import type { Reading } from '../cells/read-maze.ts';
import { isAt } from '../roles/listings.ts';
import type { Doubt } from '../roles/movement.ts';
import type { Roles } from '../roles/roles.ts';
import type { Judgment } from './findings.ts';

/** Why a fault, or a longer route, may be right by the script's own rules. */
export function doubtOf(
  { grade, findings: [{ key }], route = [], better = [], move }: Judgment,
  { maze, use }: Reading,
  { rules, stops }: Roles,
): Doubt | undefined {
  if (grade !== 'legal' && grade !== 'wrong') return undefined;
  const symbolAt = ({ x, y }: Point): string | undefined => use.symbols.cells[maze.grid.cellAt(x, y)];
  const hasTwin = (point: Point): boolean =>
    use.symbols.cells.filter((symbol) => symbol === symbolAt(point)).length === 2;
  const crosses = ([from, to]: readonly [Point, Point]): boolean =>
    (from.y === to.y && Math.abs(from.x - to.x) === maze.width - 1) ||
    (from.x === to.x && Math.abs(from.y - to.y) === maze.height - 1);
  const isStop = (cell: Cell): boolean =>
    cell !== route[0] &&
    cell !== route.at(-1) &&
    stops.some((stop) => isAt(stop, maze.grid.coordinates(cell)));
  const has = (doubt: Doubt): boolean => rules.doubts.includes(doubt);
  const compared = grade === 'legal' ? [route, better] : [better];
  const applies: Record<Doubt, boolean> = {
    states: has('states'),
    numbers: has('numbers'),
    leaps: has('leaps'),
    ground: has('ground') && grade === 'legal',
    limit: has('limit') && grade === 'wrong' && better.length > 0,
    stops: compared.some((cells) => cells.slice(1, -1).some(isStop)),
    listed: better.slice(1, -1).some((cell) => rules.listed.has(cell)),
    portals: key === 'jumps' && move !== undefined && (move.every(hasTwin) || crosses(move)),
  };
  return (Object.keys(applies) as Doubt[]).find((doubt) => applies[doubt]);
}

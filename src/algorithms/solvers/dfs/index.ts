import { defineSolver, type Shown } from '../../common/algorithm.ts';
import { moveBy, newestIn } from '../../common/choices.ts';
import { costSoFar, searchDisplay } from '../search-display.ts';
import { pickWay, unvisitedWays } from '../way-order.ts';
import * as algorithm from './dfs.ts';
import { type DIALS, type KEEPS, LINE } from './dfs.ts';

const search = searchDisplay('stack', LINE, newestIn('stack'));
const nextPush = moveBy((now: Shown<typeof KEEPS, typeof DIALS>, from) =>
  pickWay(
    now,
    unvisitedWays(now, from).filter((way) => now.tree.parentOf(way) !== from),
    -1,
  ),
);

export default defineSolver(algorithm, {
  guarantee: () => 'a-route',
  ...search,
  statistics: { ...search.statistics, wasStuck: (now) => Number(now.recordAgo(1).line === LINE.take) },
  choices: { ...search.choices, [LINE.discover]: nextPush },
  values: { distance: costSoFar },
});

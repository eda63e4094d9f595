import { defineSolver, type Shown } from '../../common/algorithm.ts';
import { moveBy, newestIn } from '../../common/choices.ts';
import { costSoFar, searchDisplay } from '../search-display.ts';
import { ORDER, pickWay, unvisitedWays } from '../way-order.ts';
import { depthFirst, KEEPS, LINE } from './dfs.ts';

const search = searchDisplay('stack', LINE, newestIn('stack'));
const nextPush = moveBy((now: Shown<typeof KEEPS, typeof ORDER>, from) =>
  pickWay(
    now,
    unvisitedWays(now, from).filter((way) => now.tree.parentOf(way) !== from),
    -1,
  ),
);

export default defineSolver({
  steps: depthFirst,
  lines: LINE,
  keeps: KEEPS,
  dials: ORDER,
  guarantee: () => 'a-route',
  display: {
    ...search,
    figures: { ...search.figures, wasStuck: (now) => Number(now.recordAgo(1).line === LINE.take) },
    choices: { ...search.choices, [LINE.discover]: nextPush },
    values: { distance: costSoFar },
  },
});

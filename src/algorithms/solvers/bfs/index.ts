import { defineSolver } from '../../common/algorithm.ts';
import { oldestIn } from '../../common/choices.ts';
import { costSoFar, searchDisplay } from '../search-display.ts';
import { breadthFirst, KEEPS, LINE } from './bfs.ts';

export default defineSolver({
  steps: breadthFirst,
  lines: LINE,
  keeps: KEEPS,
  guarantee: () => 'fewest-moves',
  display: { ...searchDisplay('queue', LINE, oldestIn('queue')), values: { distance: costSoFar } },
});

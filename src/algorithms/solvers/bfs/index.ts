import { defineSolver } from '../../common/algorithm.ts';
import { oldestIn } from '../../common/choices.ts';
import { costSoFar, searchDisplay } from '../search-display.ts';
import * as algorithm from './bfs.ts';
import { LINE } from './bfs.ts';

export default defineSolver(algorithm, {
  guarantee: () => 'fewest-moves',
  ...searchDisplay('queue', LINE, oldestIn('queue')),
  values: { distance: costSoFar },
});

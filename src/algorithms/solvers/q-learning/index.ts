import type { Cell } from '../../../maze/grids/grid.ts';
import { message } from '../../../messages/message.ts';
import { defineSolver, type Shown } from '../../common/algorithm.ts';
import { moveBy } from '../../common/choices.ts';
import { atStep, once, stepsOn } from '../../common/statistics.ts';
import { guessOf, nextWay } from './guesses.ts';
import * as algorithm from './q-learning.ts';
import { type DIALS, type KEEPS, LINE } from './q-learning.ts';

type Now = Shown<typeof KEEPS, typeof DIALS>;

/** The moves grow with the square of the cells. */
const MOST_CELLS = 2500;

const value = ({ values }: Now, cell: Cell): number => values.numberAt(cell);

export default defineSolver(algorithm, {
  guarantee: () => 'cheapest',
  refusal: ({ cellCount }) => (cellCount > MOST_CELLS ? message('tooLargeToRepeat', MOST_CELLS) : undefined),
  styles: { values: { draw: 'levels' }, best: { draw: 'arrows' }, route: { draw: 'route' } },
  statistics: {
    episodes: stepsOn(LINE.episode),
    moves: stepsOn(LINE.move),
    value: atStep(value),
    guess: (now) => guessOf(now, now.record.from, now.record.cell),
    guessBefore: ({ before, record: { from, cell } }) => before((earlier) => guessOf(earlier, from, cell)),
    valueBefore: ({ before, record }) => before((earlier) => value(earlier, record.from)),
    moveCost: ({ problem, record }) => problem.moveCost(record.from, record.cell),
  },
  curve: ['route', 'route'],
  notable: ['episodes', LINE.episode],
  counters: ['episodes', 'moves'],
  legend: { walker: 'walker', route: 'route', value: 'levels', bestMove: 'arrow' },
  values: { value },
  choices: { [LINE.move]: moveBy(nextWay) },
  runs: { [LINE.begin]: once, [LINE.loop]: [LINE.move], [LINE.learn]: [LINE.move] },
  hasWalker: true,
  looksAgain: true,
});

import type { Cell } from '../../../maze/grids/grid.ts';
import { message } from '../../../messages/message.ts';
import type { SolverEntry } from '../../common/algorithm.ts';
import { moveAmong, options } from '../../common/choices.ts';
import type { Moment } from '../../common/display.ts';
import { shrinkOf, stepsOn, whether } from '../../common/figures.ts';
import { wallToTouch, waysPastHand } from './hand.ts';
import { LINE, OPTIONS, wallFollower } from './wall-follower.ts';

function waysInTurn({ maze, problem, record }: Moment, cell: Cell): Cell[] {
  const isFollowing = record.line === LINE.follow;
  return waysPastHand(
    problem,
    cell,
    isFollowing ? maze.grid.sideToward(cell, record.from) : (wallToTouch(maze, cell) ?? 0),
  );
}

export default {
  steps: wallFollower,
  lines: LINE,
  options: OPTIONS,
  guarantee: 'none',
  refusal: ({ diagonal }) => (diagonal ? message('followsWallsOnly') : undefined),
  display: {
    styles: { visited: { fill: 'abandoned' }, route: { fill: 'trail', draw: 'route', isListed: true } },
    figures: {
      moves: stepsOn(LINE.findWall, LINE.follow),
      options,
      isLeftHanded: whether(({ problem }) => problem.rules.hand === 'left'),
      isRetracing: whether((now) => shrinkOf('route')(now) > 0),
    },
    curve: ['route', 'route'],
    notable: ['moves', LINE.follow],
    counters: ['moves'],
    legend: { walker: 'walker', route: 'route', abandoned: 'abandoned' },
    choices: { [LINE.follow]: moveAmong('first', waysInTurn) },
    runs: { [LINE.loop]: stepsOn(LINE.follow), [LINE.turn]: stepsOn(LINE.follow) },
    hasWalker: true,
    looksAgain: true,
  },
} satisfies SolverEntry;

import { defineSolver } from '../../common/algorithm.ts';
import { ofRival } from '../../common/statistics.ts';
import * as algorithm from './bidirectional.ts';
import { LINE } from './bidirectional.ts';
import { cheapestOfEither, isBackward, isSideTie, keysFromGoal, keysFromStart } from './sides.ts';

export default defineSolver(algorithm, {
  guarantee: () => 'cheapest',
  styles: {
    openFromStart: { fill: 'frontier', isListed: true, keysOf: keysFromStart },
    openFromGoal: { fill: 'backFrontier', isListed: true, keysOf: keysFromGoal },
    visitedFromStart: { fill: 'visited' },
    visitedFromGoal: { fill: 'backVisited' },
    treeFromStart: { draw: 'branches' },
    treeFromGoal: { draw: 'branches' },
    route: { draw: 'route' },
  },
  statistics: {
    waiting: (now) => now.openFromStart.size + now.openFromGoal.size,
    isBackward: (now) => Number(isBackward(now)),
    g: (now) => (isBackward(now) ? now.treeFromGoal : now.treeFromStart).costOf(now.record.cell),
    rivalG: ofRival((_, { numbers }) => numbers?.g ?? Number.NaN),
    isSideTie: (now) => Number(isSideTie(now)),
    bestCost: (now) => now.bestCost.value,
  },
  curve: ['frontier', 'openFromStart', 'openFromGoal'],
  notable: ['meetings', LINE.meet],
  counters: ['lookedAt', 'waiting'],
  legend: {
    frontier: 'frontier',
    visited: 'visited',
    backFrontier: 'backFrontier',
    backVisited: 'backVisited',
    cameFrom: 'branch',
    route: 'route',
  },
  values: { g: (now, cell) => Math.min(now.treeFromStart.costOf(cell), now.treeFromGoal.costOf(cell)) },
  choices: { [LINE.take]: cheapestOfEither },
  runs: { [LINE.loop]: [LINE.take] },
});

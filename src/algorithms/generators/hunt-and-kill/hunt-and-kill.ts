/*
 * Hunt and kill: carve a random walk until it is boxed in (the kill), then scan from the top for the
 * first unvisited cell beside the maze (the hunt), attach it, and walk on from there.
 *
 * Bias: long corridors and few dead ends, like the backtracker, but with shorter routes.
 * Cost: about a step per cell. Each hunt reads again from the first unfinished row.
 */
import { NONE } from '../../../maze/grids/grid.ts';
import { type Building, linesNamed, type Steps } from '../../common/algorithm.ts';
import { carve } from '../carve.ts';
import { Hunter } from './hunter.ts';

export const LINE = linesNamed('start', 'loop', 'walk', 'hunt', 'attach');

export function* huntAndKill({ maze, walls, random, make }: Building): Steps {
  const inMaze = make.set('inMaze');
  const walk = make.stack('walk');
  const hunter = new Hunter(maze, inMaze, make.set('besideMaze'));

  for (let here = random.pick(maze.cells()); ; ) {
    walk.push(here);
    let unvisited = hunter.visit(here);
    yield { type: 'start', line: LINE.start, cell: here };

    while (unvisited.length > 0) {
      const from = walk.top;
      walk.push(random.pick(unvisited));
      unvisited = hunter.visit(walk.top);
      yield carve(walls, from, walk.top, LINE.walk);
    }

    const { from, to } = hunter.scan();
    if (to === NONE) return;
    walk.clear();
    yield { type: 'scan', line: LINE.hunt, from, to, count: to - from + 1 };

    here = to;
    const anchor = random.pick(maze.neighbors(here).filter((cell) => inMaze.has(cell)));
    inMaze.add(here);
    yield carve(walls, anchor, here, LINE.attach);
  }
}

/*
 * Wilson's algorithm: walk at random from a cell outside the maze, erase each loop as it closes, and
 * carve what is left of the walk once it touches the maze.
 *
 * Bias: none. Every possible maze is equally likely.
 * Cost: the first walks are long, because the maze is a small target; the last are a step or two.
 */
import { type Building, linesNamed, type Steps } from '../../common/algorithm.ts';
import { carve } from '../carve.ts';

export const LINE = linesNamed('plant', 'startWalk', 'loop', 'step', 'eraseLoop', 'carve');

export function* wilson({ maze, walls, random, make }: Building): Steps {
  const inMaze = make.set('inMaze');
  const walk = make.trail('walk');
  const cells = maze.cells();

  inMaze.add(random.deal(cells, 0));
  yield { type: 'plant', line: LINE.plant, cell: cells[0] };

  for (let turn = 1; turn < cells.length; turn++) {
    const first = random.deal(cells, turn);
    if (inMaze.has(first)) continue;
    walk.clear();
    walk.push(first);
    yield { type: 'start', line: LINE.startWalk, cell: first };

    while (!inMaze.has(walk.top)) {
      const from = walk.top;
      const to = random.pick(maze.neighbors(from));
      if (walk.walkTo(to)) yield { type: 'loop-erasure', line: LINE.eraseLoop, from, to };
      else yield { type: 'move', line: LINE.step, from, to };
    }

    while (walk.size > 1) {
      const from = walk.pop();
      inMaze.add(walk.top);
      yield carve(walls, from, walk.top, LINE.carve);
    }
  }
}

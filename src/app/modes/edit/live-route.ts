import { type Answer, advance, type Steps } from '../../../algorithms/common/algorithm.ts';
import type { Problem } from '../../../algorithms/common/problem.ts';
import { cheapestRoute } from '../../../algorithms/solving.ts';
import { distancesFrom } from '../../../maze/distances.ts';
import { MARK, Mark } from '../../../timeline/board/look.ts';
import type { RouteState, Sketch } from '../../drawing/sketch.ts';

const SEARCH_MS_PER_FRAME = 12;
const STEPS_PER_LOOK_AT_CLOCK = 4096;

/**
 * Keeps the cheapest route on a sketch's board, or else marks what the start can reach. On a huge maze
 * the search takes several frames, and the board shows no route meanwhile rather than an old one.
 */
export class LiveRoute {
  state: RouteState = { kind: 'searching' };
  private search: { problem: Problem; steps: Steps<Answer>; revision: number } | undefined;
  private marked: Int32Array = new Int32Array(0);

  constructor(readonly sketch: Sketch) {}

  update(): void {
    const { maze, board, revision } = this.sketch;
    if (this.search?.revision !== revision) {
      const solving = cheapestRoute(maze);
      this.search = { problem: solving.problem, steps: solving.steps(), revision };
      this.state = { kind: 'searching' };
      board.route = [];
      this.mark(new Int32Array(0));
    }
    if (this.state.kind !== 'searching') return;

    const { problem, steps } = this.search;
    const deadline = performance.now() + SEARCH_MS_PER_FRAME;
    let next = advance(steps, STEPS_PER_LOOK_AT_CLOCK);
    for (; !next; next = advance(steps, STEPS_PER_LOOK_AT_CLOCK)) if (performance.now() > deadline) return;
    if (typeof next.value === 'string') {
      this.mark(distancesFrom(maze, maze.start).reached);
      this.state = { kind: 'none', reachable: this.marked.length };
    } else {
      board.route = next.value;
      this.state = { kind: 'found', moves: next.value.length - 1, cost: problem.routeCost(next.value) };
    }
  }

  private mark(cells: Int32Array): void {
    for (const cell of this.marked) this.sketch.board.set(cell, MARK, Mark.none);
    for (const cell of cells) this.sketch.board.set(cell, MARK, Mark.visited);
    this.marked = cells;
  }
}

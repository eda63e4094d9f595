import type { Answer, Steps } from '../../engine/algorithm.ts';
import { SOLVERS } from '../../engine/catalogue.ts';
import { Field } from '../../engine/field.ts';
import { rulesOf } from '../../engine/solving.ts';
import { distancesFrom } from '../../maze/distances.ts';
import { MARK, Mark } from '../../playback/look.ts';
import type { Sketch } from './sketch.ts';

export type RouteState =
  | { readonly kind: 'searching' }
  | { readonly kind: 'found'; readonly moves: number; readonly cost: number }
  | { readonly kind: 'none'; readonly reachable: number };

const SEARCH_MS_PER_FRAME = 12;

/**
 * Keeps the cheapest route on a sketch's board, or else marks what the start can reach. On a huge maze
 * the search takes several frames, and the board shows no route meanwhile rather than an old one.
 */
export class LiveRoute {
  state: RouteState = { kind: 'searching' };
  private search: { field: Field; steps: Steps<Answer>; revision: number } | undefined;
  private marked: Int32Array = new Int32Array(0);

  constructor(private readonly sketch: Sketch) {}

  update(diagonal: boolean): void {
    const { maze, board, revision } = this.sketch;
    if (this.search?.revision !== revision || this.search.field.rules.diagonal !== diagonal) {
      const field = new Field(maze, rulesOf(maze, { diagonal }));
      field.isWatched = false;
      this.search = { field, steps: SOLVERS.astar.steps(field), revision };
      this.state = { kind: 'searching' };
      board.setRoute([]);
      this.mark(new Int32Array(0));
    }
    if (this.state.kind !== 'searching') return;

    const { field, steps } = this.search;
    const deadline = performance.now() + SEARCH_MS_PER_FRAME;
    let next = steps.next();
    for (; !next.done; next = steps.next()) if (performance.now() > deadline) return;
    if (typeof next.value === 'string') {
      this.mark(distancesFrom(maze, maze.start).reached);
      this.state = { kind: 'none', reachable: this.marked.length };
    } else {
      board.setRoute(next.value);
      this.state = { kind: 'found', moves: next.value.length - 1, cost: field.routeCost(next.value) };
    }
  }

  private mark(cells: Int32Array): void {
    for (const cell of this.marked) this.sketch.board.set(cell, MARK, Mark.none);
    for (const cell of cells) this.sketch.board.set(cell, MARK, Mark.visited);
    this.marked = cells;
  }
}

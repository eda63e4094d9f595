import type { Display } from '../../algorithms/common/display.ts';
import type { ContainerView } from '../../containers/view.ts';
import { lowestBit } from '../../maze/bits.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Board } from './board.ts';
import { Freshness } from './freshness.ts';
import { GROUND, MARK, Mark, SOLID_GROUND } from './look.ts';
import { nextChange } from './next-change.ts';
import { Tints } from './tints.ts';

/**
 * Makes a board show a run's containers. It keeps a copy of what it last painted and repaints what differs,
 * so the picture depends on the step alone, and the trace need not hold it.
 */
export class Painter {
  private readonly painted = new Map<ContainerView, Int32Array>();
  private readonly positions = new Map<ContainerView, number>();
  private readonly tints = new Map<ContainerView, Tints>();
  private readonly freshness: Freshness;

  constructor(
    private readonly board: Board,
    private readonly maze: Maze,
    private readonly styles: Display['styles'],
  ) {
    this.freshness = new Freshness(board, maze.cellCount);
  }

  paint(containers: readonly ContainerView[]): void {
    const { board, styles } = this;
    const fills = Object.entries(styles).flatMap(([name, { fill } = {}]) =>
      containers.flatMap((view) => (fill && view.name === name ? [{ view, mark: Mark[fill] }] : [])),
    );
    this.paintFills(fills.reverse());
    this.freshness.paint(fills);
    for (const view of containers) {
      const draw = styles[view.name]?.draw;
      if (view.kind === 'walls') this.paintWalls(view);
      else if (draw === 'rock')
        this.forEachChange(view, (cell) => board.set(cell, GROUND, view.has(cell) ? SOLID_GROUND : 0));
      else if (draw === 'tints') this.tintsOf(view).update();
      else if (draw === 'route') board.route = view.entries();
    }
  }

  /** Continues what `paint` left undone, for at most this many cells. Returns true once the picture is whole. */
  finish(mostCells: number): boolean {
    return [...this.tints.values()].every((tints) => tints.sweep(mostCells));
  }

  tintsOf(view: ContainerView): Tints {
    const tints = this.tints.get(view) ?? new Tints(this.board, this.maze, view);
    this.tints.set(view, tints);
    return tints;
  }

  /** The first fill that has a cell colors it. */
  private paintFills(fills: readonly { view: ContainerView; mark: number }[]): void {
    const { board } = this;
    const { looks } = board;
    const members = fills.map(({ view }) => view.words('members'));
    const copies = fills.map(({ view }, i) => this.copyOf(view, members[i]));
    for (let at = 0, end = members[0]?.length ?? 0; at < end; at++) {
      let changed = 0;
      for (let i = 0; i < fills.length; i++) changed |= members[i][at] ^ copies[i][at];
      if (changed === 0) continue;
      board.noteChange(32 * at, 32 * at + 32);
      for (let i = 0; i <= fills.length; i++) {
        const isBare = i === fills.length;
        const mark = (isBare ? Mark.none : fills[i].mark) << MARK.shift;
        for (let bits = isBare ? changed : changed & members[i][at]; bits !== 0; bits &= bits - 1) {
          const cell = 32 * at + lowestBit(bits);
          looks[cell] = (looks[cell] & ~MARK.mask) | mark;
        }
        if (isBare) break;
        changed &= ~members[i][at];
        copies[i][at] = members[i][at];
      }
    }
  }

  /** A word holds the walls of four cells. */
  private paintWalls(walls: ContainerView): void {
    const { board } = this;
    const { grid } = this.maze;
    if (!this.hasMoved(walls)) return;
    const members = walls.words('members');
    const copy = this.copyOf(walls, members);
    const { looks } = board;
    const first = nextChange(members, copy, 0);
    let end = 0;
    for (let at = first; at < members.length; at = nextChange(members, copy, at + 1)) {
      const changed = members[at] ^ copy[at];
      copy[at] = members[at];
      end = Math.min(4 * at + 4, grid.cellCount);
      for (let cell = 4 * at; cell < end; cell++)
        grid.flipWallsAhead(looks, cell, (changed >>> (8 * cell)) & 255);
    }
    // On a flat grid, no neighbor is more than two rows' worth of cells ahead.
    const reach = grid.descriptor.isSpace ? grid.cellCount : 2 * grid.width;
    if (end > 0) board.noteChange(4 * first, Math.min(end + reach, grid.cellCount));
  }

  private forEachChange(view: ContainerView, repaint: (member: number) => void): void {
    const members = view.words('members');
    const copy = this.copyOf(view, members);
    for (let at = 0; at < members.length; at++) {
      for (let bits = members[at] ^ copy[at]; bits !== 0; bits &= bits - 1)
        repaint(32 * at + lowestBit(bits));
      copy[at] = members[at];
    }
  }

  /** Tells whether a container's members have changed since the last call, which spares comparing them all. */
  private hasMoved(view: ContainerView): boolean {
    const [before, now] = [this.positions.get(view) ?? 0, view.copyOf('members')?.position ?? 0];
    this.positions.set(view, now);
    return now !== before;
  }

  private copyOf(view: ContainerView, { length }: Int32Array): Int32Array {
    const copy = this.painted.get(view) ?? new Int32Array(length);
    this.painted.set(view, copy);
    return copy;
  }
}

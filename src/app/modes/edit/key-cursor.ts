import { type Cell, NONE } from '../../../maze/grids/grid.ts';
import type { Brush } from '../../drawing/brush.ts';
import type { Sketch } from '../../drawing/sketch.ts';
import { KEY_DIRECTIONS, neighborsOf, steer } from '../../stage/steering.ts';

interface CursorHost {
  /** The current tool's brush for whole cells, or undefined if the tool draws thin walls. */
  readonly brush: Brush | undefined;
  readonly sketch: Sketch;
}

/** Drawing without a pointer: a cell that the keys move, and the changes that they make at it. */
export class KeyCursor {
  /** The cursor is kept as coordinates, so that it stays put when the drawing changes size. */
  private place: readonly number[] | undefined;
  /** Whether the keys were used more recently than the pointer. */
  isShown = false;

  cellIn({ maze }: Sketch): Cell {
    const cell = maze.grid.cellOf(this.place);
    return cell === NONE ? maze.start : cell;
  }

  /** Returns true if the cursor had a use for the key. */
  onKey({ code, key, shiftKey }: KeyboardEvent, { sketch, brush }: CursorHost): boolean {
    const { maze } = sketch;
    const { grid } = maze;
    const cell = this.cellIn(sketch);
    const direction = /^(Arrow|Page|Key[QEZC])/.test(code) ? KEY_DIRECTIONS.get(code) : undefined;
    const letter = key.toLowerCase();
    if (!direction && ![' ', 'enter', 's', 'g'].includes(letter)) return false;
    const wasShown = this.isShown;
    this.isShown = true;

    if (direction) {
      const next = steer(grid, cell, neighborsOf(grid, cell), direction);
      if (next === undefined) return true;
      if (shiftKey && !brush) {
        const side = grid.sideToward(cell, next);
        sketch.setWall(cell, side, maze.isOpen(cell, side));
        return true;
      }
      this.place = grid.placeOf(next);
      if (shiftKey) brush?.begin(grid.center(next));
      return true;
    }
    // While the cursor is hidden, a key only reveals it, so that nothing is changed unseen.
    if (!wasShown) return true;
    if (letter === 's') sketch.moveEnd(maze.start, cell);
    else if (letter === 'g') sketch.moveEnd(maze.goals[0], cell);
    else brush?.begin(grid.center(cell));
    return true;
  }
}

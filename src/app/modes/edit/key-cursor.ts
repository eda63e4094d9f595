import { type Cell, NONE, type Point } from '../../../maze/grids/grid.ts';
import type { Brush } from '../../drawing/brush.ts';
import type { Sketch } from '../../drawing/sketch.ts';
import { KEY_DIRECTIONS, steer } from '../../stage/steering.ts';

interface CursorHost {
  /** The current tool's brush for whole cells, or undefined if the tool draws thin walls. */
  readonly brush: Brush | undefined;
  readonly sketch: Sketch;
}

/** Drawing without a pointer: a cell that the keys move, and the changes that they make at it. */
export class KeyCursor {
  /** The cursor is kept as coordinates, so that it stays put when the drawing changes size. */
  private place: Point | undefined;
  /** Whether the keys were used more recently than the pointer. */
  isShown = false;

  cellIn({ maze }: Sketch): Cell {
    const cell = this.place ? maze.grid.cellAt(this.place.x, this.place.y) : NONE;
    return cell === NONE ? maze.start : cell;
  }

  /** Returns true if the cursor had a use for the key. */
  onKey({ code, key, shiftKey }: KeyboardEvent, { sketch, brush }: CursorHost): boolean {
    const { maze } = sketch;
    const { grid } = maze;
    const cell = this.cellIn(sketch);
    const direction = /^(Arrow|Key[QEZC])/.test(code) ? KEY_DIRECTIONS.get(code) : undefined;
    const letter = key.toLowerCase();
    if (!direction && ![' ', 'enter', 's', 'g'].includes(letter)) return false;
    const wasShown = this.isShown;
    this.isShown = true;

    if (direction) {
      const neighbors = grid.sides(cell).map((side) => grid.neighbor(cell, side));
      const next = steer(
        grid,
        cell,
        neighbors.filter((each) => each !== NONE),
        direction,
      );
      if (next === undefined) return true;
      if (shiftKey && !brush) {
        const side = grid.sideToward(cell, next);
        sketch.setWall(cell, side, maze.isOpen(cell, side));
        return true;
      }
      this.place = grid.coordinates(next);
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

import { distancesFrom, UNREACHED } from '../../../maze/distances.ts';
import { type Cell, NONE, type Point } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { Presenter } from '../../../views/scene/presenter.ts';
import type { View } from '../../../views/scene/view.ts';
import { valuesOf } from '../../explainer/list-entries.ts';
import type { Tool } from '../../stage/gestures.ts';
import { coordinates, words } from '../../text/words.ts';
import { el, setHidden, setText } from '../../ui/dom.ts';

/** Tells what the algorithm knows of the cell under the pointer. */
export class CellTip implements Tool {
  readonly element = el('div', { className: 'cell-tip', hidden: true });
  private cell: Cell = NONE;
  private heat: { maze: Maze; moves: Int32Array } | undefined;

  constructor(private readonly onChange: () => void) {}

  hover(point: Point | undefined, view: View): void {
    const cell = point ? view.cellAt(point) : NONE;
    const isSameCell = cell === this.cell;
    this.cell = cell;
    if (point) {
      const { x, y } = view.toCanvas(point);
      const side = x > view.pane.x + view.pane.width / 2 ? 'calc(-100% - 12px)' : '16px';
      const rise = y > view.pane.y + view.pane.height - 50 * view.density ? '-36px' : '16px';
      this.element.style.transform = `translate(${x / view.density}px, ${y / view.density}px) translate(${side}, ${rise})`;
    }
    if (!isSameCell) this.onChange();
  }

  /** Returns the cell under the pointer, if there is one. */
  update(presenter: Presenter | undefined, hasHeat: boolean): Cell | undefined {
    const maze = presenter?.replay.maze;
    const cell = maze && this.cell < maze.cellCount ? this.cell : NONE;
    const isOnMaze = presenter !== undefined && maze?.has(cell) === true;
    setHidden(this.element, !isOnMaze);
    if (!isOnMaze) return undefined;

    const { replay, recording } = presenter;
    const facts = [coordinates(maze.grid, cell), ...valuesOf(replay, cell)];
    for (const sets of replay.drawnAs('tints')) facts.push(words.explainer.regionOf(sets.sizeOf(cell)));
    if (maze.isFloor(cell) && maze.costOf(cell) > 1) facts.push(words.explainer.cost(maze.costOf(cell)));
    if (hasHeat && recording.job.kind === 'solve') {
      if (this.heat?.maze !== maze) this.heat = { maze, moves: distancesFrom(maze, maze.start).moves };
      if (this.heat.moves[cell] !== UNREACHED)
        facts.push(words.explainer.movesFromStart(this.heat.moves[cell]));
    }
    setText(this.element, facts.join(' · '));
    return cell;
  }
}

import type { ContainerView } from '../../containers/view.ts';
import type { Board } from './board.ts';
import { FRESHEST, FRESHNESS, Mark } from './look.ts';

/** For each mark that fades with age, how many changes that takes, as a share of the maze's cells. */
const FADES_OVER: Readonly<Record<number, number | undefined>> = {
  [Mark.carved]: 0.25,
  [Mark.visited]: 0.2,
  [Mark.backVisited]: 0.2,
  [Mark.abandoned]: 0.8,
};
/** Repainting more cells for each step would slow the frame. */
const MOST_FRESH_CELLS = 20_000;

/** Paints how lately cells got their marks. That is read from the end of a container's log, so it depends on the step alone. */
export class Freshness {
  private painted: Int32Array[] = [];

  constructor(
    private readonly board: Board,
    private readonly cellCount: number,
  ) {}

  paint(fills: readonly { view: ContainerView; mark: number }[]): void {
    const { board } = this;
    for (const cells of this.painted) for (const cell of cells) board.set(cell, FRESHNESS, 0);
    // A cell is abandoned when it leaves the trail, which can be long after it was visited.
    const trail = fills.find(({ mark }) => mark === Mark.trail);
    this.painted = fills.flatMap(({ view, mark }) => {
      const share = FADES_OVER[mark];
      const log = ((mark === Mark.abandoned && trail?.view) || view).copyOf('members');
      if (!share || !log) return [];
      const span = Math.min(Math.ceil(share * this.cellCount), MOST_FRESH_CELLS);
      const cells = log.placesBetween(Math.max(0, log.position - span), log.position);
      for (let i = 0; i < cells.length; i++)
        board.set(cells[i], FRESHNESS, FRESHEST - Math.floor((FRESHEST * (cells.length - 1 - i)) / span));
      return [cells];
    });
  }
}

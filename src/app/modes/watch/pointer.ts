import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Cell, NONE, type Point } from '../../../maze/grids/grid.ts';
import type { View } from '../../../views/scene/view.ts';
import type { Player } from '../../player/player.ts';
import type { Tool } from '../../stage/gestures.ts';

/** The pointer in Watch, which tracks the cell under it. */
export class WatchPointer implements Tool {
  readonly hovering = signal<{ readonly point: Point; readonly view: View } | undefined>(undefined);
  /** The cell of the maze that the pointer is over. */
  readonly cell: ReadonlySignal<Cell | undefined>;

  constructor(
    player: Player,
    readonly tap: (point: Point, view: View) => boolean,
    readonly inspect: (point: Point, view: View) => void,
    readonly claims: (point: Point, view: View) => boolean,
  ) {
    this.cell = computed(() => {
      const { point, view } = this.hovering.value ?? {};
      const maze = point && player.picture.value.scenes[0]?.maze;
      const cell = point && view ? view.cellAt(point) : NONE;
      return maze && cell < maze.cellCount && maze.has(cell) ? cell : undefined;
    });
  }

  hover(point: Point | undefined, view: View): void {
    this.hovering.value = point && { point, view };
  }
}

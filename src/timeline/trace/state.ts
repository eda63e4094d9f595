import { ContainerView } from '../../containers/view.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Chunk } from './chunk.ts';
import { LayerHistory } from './layer-history.ts';

/** A copy of a run's containers, which can be moved from step to step. */
export class State {
  private readonly layers: LayerHistory[] = [];
  private readonly made: { view: ContainerView; step: number }[] = [];

  constructor(private readonly maze: Maze) {}

  append({ layers, newContainers }: Chunk, stepsBefore: number): void {
    for (const update of layers) {
      this.layers[update.id] ??= new LayerHistory();
      this.layers[update.id].append(update, stepsBefore);
    }
    for (const { declaration, step } of newContainers)
      this.made.push({ view: new ContainerView(declaration, this.layers, this.maze), step });
  }

  moveTo(step: number): void {
    for (const layer of this.layers) layer.moveTo(step);
  }

  /** The containers that have been made by this step, oldest first. */
  containers(step = Number.POSITIVE_INFINITY): ContainerView[] {
    return this.made.filter((each) => each.step <= step).map(({ view }) => view);
  }

  /** The newest container of this name at a step. */
  container(name: string, step: number): ContainerView | undefined {
    return this.made.findLast((each) => each.view.name === name && each.step <= step)?.view;
  }

  /** The steps that change what a container says of a cell, in no order. A wall's cells are named by its step. */
  stepsChanging(cell: Cell): number[] {
    const ids = this.containers().flatMap((view) => {
      const { members, nodes, parents, wholes } = view.declaration.layers;
      const isByCell = view.words('wholes').length === this.maze.cellCount;
      return view.kind === 'walls' ? [] : [members, nodes, parents, isByCell ? wholes : undefined];
    });
    return ids.flatMap((id) => (id === undefined ? [] : [...this.layers[id].stepsChanging(cell)]));
  }
}

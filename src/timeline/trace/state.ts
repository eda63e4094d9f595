import type { Display } from '../../algorithms/common/display.ts';
import { lengthened } from '../../containers/log.ts';
import { ContainerView } from '../../containers/view.ts';
import type { Chunk, Snapshot } from './chunk.ts';

/** A copy of a run's containers, which a trace moves from step to step. */
export class State {
  readonly layers: Int32Array[] = [];
  private readonly fixedLayers = new Set<number>();
  private readonly born: { view: ContainerView; step: number }[] = [];

  /** Makes room for what a chunk can change. */
  prepareFor({ layers, births }: Chunk): void {
    layers.forEach((layer, id) => {
      this.layers[id] ??= new Int32Array(0);
      if (typeof layer !== 'number') {
        this.layers[id] = layer;
        this.fixedLayers.add(id);
      } else if (layer > this.layers[id].length) this.layers[id] = lengthened(this.layers[id], layer);
    });
    for (const { declaration, step } of births)
      this.born.push({ view: new ContainerView(declaration, this.layers), step });
  }

  /** Those that have been made by this step, oldest first. */
  containers(step = Number.POSITIVE_INFINITY): ContainerView[] {
    return this.born.filter((birth) => birth.step <= step).map(({ view }) => view);
  }

  /** Of several by one name, the newest. */
  container(name: string, step: number): ContainerView | undefined {
    return this.born.findLast((birth) => birth.view.name === name && birth.step <= step)?.view;
  }

  /** The most entries that any of the lists that an algorithm works from has held so far. */
  largestList({ styles }: Display): number {
    return Math.max(0, ...this.containers().map(({ name, peak }) => (styles[name]?.isListed ? peak : 0)));
  }

  restore(snapshot: Snapshot): void {
    this.layers.forEach((words, id) => {
      if (this.fixedLayers.has(id)) return;
      const saved = snapshot[id] ?? [];
      words.set(saved);
      words.fill(0, saved.length);
    });
  }
}

import type { Counts } from './counts.ts';
import type { LayerUse } from './declaration.ts';
import type { Layer } from './layer.ts';

/** What a container is given to keep its state in. */
export interface Storage {
  readonly cellCount: number;
  readonly counts: Counts;
  /** A layer that the container works with. */
  layer(use: LayerUse, length: number): Layer;
  /** One that only a recording needs; undefined if there is none. */
  layerToShow(use: LayerUse, length: number): Layer | undefined;
  /** Words that will never change. */
  showFixed(use: LayerUse, words: Int32Array): void;
}

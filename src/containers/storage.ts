import type { Maze } from '../maze/maze.ts';
import type { ContainerKind, LayerUse } from './declaration.ts';
import type { Layer } from './layer.ts';

/** What a container is given to keep its state in. */
export interface Storage {
  readonly maze: Maze;
  /** A layer that the container works with. */
  layer(use: LayerUse, length: number): Layer;
  /** A layer that only a recording needs; undefined if there is no recording. */
  layerToShow(use: LayerUse, length: number): Layer | undefined;
  /** A layer that is the same at every step. Its words are set as a whole, and may be set again once more of them are known. */
  fixedLayer(use: LayerUse): Layer;
}

export interface ContainerClass<Container = object> {
  readonly kind: ContainerKind;
  new (storage: Storage): Container;
}

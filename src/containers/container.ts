import { END, GAPS, HEAD, type LayerUse, PEAK } from './declaration.ts';
import type { Layer } from './layer.ts';

/** What a container is given to keep its state in. */
export interface Storage {
  readonly cellCount: number;
  readonly counts: Layer;
  readonly firstCount: number;
  /** A layer that the container works with. */
  layer(use: LayerUse, length: number): Layer;
  /** One that only a recording needs; undefined if there is none. */
  layerToShow(use: LayerUse, length: number): Layer | undefined;
  /** Words that will never change. */
  showFixed(use: LayerUse, words: Int32Array): void;
}

/** A container that counts its entries. */
export abstract class Counted {
  private readonly counts: Layer;
  private readonly first: number;

  constructor({ counts, firstCount }: Storage) {
    this.counts = counts;
    this.first = firstCount;
  }

  get size(): number {
    const { words } = this.counts;
    return words[this.first + END] - words[this.first + HEAD] - words[this.first + GAPS];
  }

  protected count(which: number): number {
    return this.counts.words[this.first + which];
  }

  protected setCount(which: number, value: number): void {
    this.counts.set(this.first + which, value);
  }

  protected notePeak(): void {
    const { size } = this;
    if (size > this.count(PEAK)) this.setCount(PEAK, size);
  }
}

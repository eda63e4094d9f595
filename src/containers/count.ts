import type { Layer } from './layer.ts';
import type { Storage } from './storage.ts';

/** A count that a container keeps. The container reads it from a plain field, and a recording from a layer. */
export class Count {
  value = 0;
  private readonly shown: Layer | undefined;

  constructor(storage: Storage, use: 'head' | 'end' | 'gaps' | 'peak') {
    this.shown = storage.layerToShow(use, 1);
  }

  set(value: number): void {
    this.value = value;
    if (this.shown !== undefined) this.shown.setCount(value);
  }

  raiseTo(value: number): void {
    if (value > this.value) this.set(value);
  }
}

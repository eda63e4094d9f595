import type { Layer } from './layer.ts';
import type { Storage } from './storage.ts';

/** Words that mean something only to their writer, such as the numbers of texts. A view reads them as its `slots`. */
export class WordList {
  static readonly kind = 'numbers';
  private readonly slots: Layer;

  constructor(storage: Storage) {
    this.slots = storage.layer('slots', 64);
  }

  at(index: number): number {
    return this.slots.words[index] ?? 0;
  }

  set(index: number, word: number): void {
    this.slots.reach(index);
    this.slots.set(index, word);
  }
}

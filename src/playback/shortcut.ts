import { type Board, Layer } from './board.ts';

/**
 * All the changes of a long stretch of steps, summed into one exclusive or per word of each layer.
 * Going through an array in order is many times faster than making scattered changes one by one.
 */
export type Shortcut = readonly Uint32Array<ArrayBuffer>[];

/** `before` is brought up to date. A layer that has never been written to is left out by `reach`. */
export function shortcutBetween(before: Board, now: Board, reach: ArrayLike<number>): Shortcut {
  return now.layers.map((words, layer) => {
    const flips = words.slice(0, reach[layer]);
    const old = before.layers[layer];
    for (let i = 0; i < flips.length; i++) flips[i] ^= old[i];
    old.set(words.subarray(0, flips.length));
    return flips;
  });
}

/** Crosses the stretch, in either direction. */
export function toggleShortcut(board: Board, shortcut: Shortcut): void {
  shortcut.forEach((flips, layer) => {
    const words = board.layers[layer];
    let entries = 0;
    for (let i = 0; i < flips.length; i++) {
      entries += +(words[i] !== flips[i]) - +(words[i] !== 0);
      words[i] ^= flips[i];
    }
    board.sizes[layer] += entries;
  });
  board.noteChange(0, shortcut[Layer.look].length);
}

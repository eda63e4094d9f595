import { BIT, LOW_22, LOW_25, SMALL, STEP, WIDE } from '../../containers/log.ts';
import type { ContainerView } from '../../containers/view.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import { type Chunk, type ChunkReader, ESCAPE } from './chunk.ts';

/** By layer: the word in which it says something of one cell, and the bits of that word. */
export interface Addresses {
  readonly indexes: Int32Array;
  readonly masks: Int32Array;
}

export function addressesOf(cell: Cell, cellCount: number, containers: readonly ContainerView[]): Addresses {
  const ids = containers.flatMap(({ declaration }) => Object.values(declaration.layers));
  const [indexes, masks] = [0, 1].map(() => new Int32Array(Math.max(WIDE, ...ids) + 1));
  const note = (layer: number | undefined, index: number, mask: number): void => {
    if (layer !== undefined) [indexes[layer], masks[layer]] = [index, mask];
  };
  for (const view of containers) {
    const { members, parents, numbers } = view.declaration.layers;
    // A wall's cells are named by its step.
    if (view.kind !== 'walls') note(members, cell >>> 5, 1 << cell);
    if (view.kind === 'tree') note(parents, cell, -1);
    if (view.kind === 'numbers' && view.words('numbers').length >= 2 * cellCount)
      note(numbers, 2 * cell + 1, -1);
  }
  return { indexes, masks };
}

/** Their indexes in the chunk. */
export function stepsTouching(
  reader: ChunkReader,
  { words }: Chunk,
  cell: Cell,
  { indexes, masks }: Addresses,
): number[] {
  const found: number[] = [];
  const flips = (layer: number, index: number, bits: number): number =>
    indexes[layer] === index ? masks[layer] & bits : 0;
  const offsets = reader.kinds.map(({ offset }) => offset);
  for (let at = 0, step = 0, touched = 0; at < words.length; ) {
    const word = words[at];
    const [tag, layer] = [word >>> 30, (word >>> 25) & 31];
    if (tag === STEP) {
      const [own, offset] = [word & LOW_22, word >>> 22 === ESCAPE ? undefined : offsets[word >>> 22]];
      const record = offset === undefined ? reader.record(words, at) : undefined;
      const isNamed = record
        ? record.cell === cell || record.from === cell
        : own === cell || own + (offset ?? 0) === cell;
      if (isNamed || touched !== 0) found.push(step);
      step++;
      touched = 0;
      at = reader.endOfStep(words, at);
      continue;
    }
    if (tag === BIT) touched |= flips(layer, (word & LOW_25) >>> 5, 1 << word);
    else if (tag === SMALL) touched |= flips(layer >>> 1, word & LOW_22, (word >>> 22) & 15);
    else if (layer !== WIDE) touched |= flips(layer, word & LOW_25, words[++at]);
    else touched |= flips(words[++at], words[++at], words[++at]);
    at++;
  }
  return found;
}

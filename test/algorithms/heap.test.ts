import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Containers } from '../../src/containers/containers.ts';
import { Heap } from '../../src/containers/heap.ts';

/** Many ties, and numbers that are too near, too large or too small for a rank to tell apart. */
const anyKey = fc.oneof(
  fc.integer({ min: -2, max: 3 }),
  fc.constantFrom(1 - 2 ** -53, 1 + 2 ** -52, Math.SQRT2, -0.5, 9000, 9001, 2 ** 52, Infinity, -Infinity),
  fc.double({ noNaN: true }),
);
const anyTurn = fc.record({ key: anyKey, tieBreaker: anyKey, takes: fc.nat(3).map((n) => n === 0) });

test('a heap gives its cells by key, then by tie-breaker, then by number', () => {
  fc.assert(
    fc.property(fc.array(anyTurn, { maxLength: 100, size: 'max' }), (turns) => {
      const heap = new Containers({ cellCount: 101 }).one('open', Heap);
      const waiting = [];
      function take() {
        waiting.sort((a, b) => a.key - b.key || a.tieBreaker - b.tieBreaker || a.cell - b.cell);
        const { key, cell } = waiting.shift();
        expect([heap.lowestKey, heap.take()]).toEqual([key, cell]);
      }
      for (const [turn, { key, tieBreaker, takes }] of turns.entries()) {
        const cell = (37 * turn) % 101;
        heap.add(cell, key, tieBreaker);
        waiting.push({ cell, key, tieBreaker });
        if (takes) take();
      }
      while (waiting.length > 0) take();
      expect(heap.size).toBe(0);
    }),
  );
});

test('a heap keeps its order when most of its entries have been bettered, and lists its ties', () => {
  const heap = new Containers({ cellCount: 900 }).one('open', Heap);
  const cells = Array.from({ length: 900 }, (_, i) => (i * 7) % 900);
  for (const extra of [2000, 1000, 0])
    for (const cell of cells) heap.add(cell, extra + Math.floor(cell / 3), -cell);
  expect(heap.tied()).toEqual([2, 1, 0]);
  expect(cells.map(() => heap.take())).toEqual(cells.map((_, i) => i + 2 - 2 * (i % 3)));
});

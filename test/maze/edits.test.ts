import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TWEAK_OPTIONS } from '../../src/algorithms/tweaks.ts';
import { generate, writeMaze } from '../../src/index.ts';
import { applyEdits, canToggle, endsOf, isOpenAt, withEndAt, withToggled } from '../../src/maze/edits.ts';
import { anyRecipe, blocks } from '../support/mazes.ts';

const edited = (rows, edits) => {
  const result = applyEdits(blocks(rows), edits);
  return [writeMaze(result.maze, 'text').trim().replaceAll('\n', ' '), result.edits];
};

test.each([
  ['o1.0,x0.1,g2.0', 'S.G #.. ...', 'o1.0,x0.1,g2.0'],
  // An end where a block was, and a block where that end was.
  ['x0.0,s1.0,o1.0', '#S. ... ..G', 'x0.0,s1.0,o1.0'],
  ['s2.2,g0.0', 'G#. ... ..S', 's2.2,g0.0'],
  // Outside, on rock, on the other end, a block on an end, a thin wall among blocks, and a goal that is not there.
  ['g3.0,s1.0,x1.1', 'S#. .#. ..G', 'x1.1'],
  ['s2.2,x0.0,x1.1.1,g1.1.1', 'S#. ... ..G', ''],
])('%s gives "%s", and keeps "%s"', (edits, rows, kept) => {
  expect(edited('S#. ... ..G', edits)).toEqual([rows, kept]);
});

test('on any maze, each edit does just what was asked, and doing it back leaves no edit', () => {
  const gestures = fc.array(fc.tuple(fc.nat(), fc.nat(7), fc.boolean()), { maxLength: 8 });
  fc.assert(
    fc.property(anyRecipe, gestures, (recipe, all) => {
      const base = generate(recipe);
      const before = writeMaze(base, 'json');
      let now = applyEdits(base, '');
      for (const [number, side, movesEnd] of all) {
        const cell = number % base.cellCount;
        const spot = base.kind === 'blocks' ? { cell } : { cell, side };
        const [end, last] = [side % 2, now];
        if (
          movesEnd ? !now.maze.isFloor(cell) || endsOf(now.maze).includes(cell) : !canToggle(now.maze, spot)
        )
          continue;
        const text = movesEnd ? withEndAt(now, end, cell) : withToggled(now, spot);
        now = applyEdits(base, text);
        expect([now.edits, TWEAK_OPTIONS.edits.parse(text)]).toEqual([text, text]);
        if (movesEnd) expect(endsOf(now.maze)).toEqual(endsOf(last.maze).with(end, cell));
        else {
          expect(isOpenAt(now.maze, spot)).toBe(!isOpenAt(last.maze, spot));
          expect(withToggled(now, spot).split(',').sort()).toEqual(last.edits.split(',').sort());
        }
      }
      expect(writeMaze(base, 'json')).toBe(before);
    }),
  );
});

test('a damaged list keeps its sound edits', () => {
  const { parse, nearest } = TWEAK_OPTIONS.edits;
  expect([parse('g1.1,<b>,x2'), nearest('g1.1,<b>,x2')]).toEqual([undefined, 'g1.1']);
});

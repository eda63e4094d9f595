import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blockBrush, outlineBrush } from '../../src/app/drawing/cell-brushes.ts';
import { Sketch } from '../../src/app/drawing/sketch.ts';
import { wallBrush } from '../../src/app/drawing/wall-brush.ts';
import { LiveRoute } from '../../src/app/modes/edit/live-route.ts';
import { SAMPLES } from '../../src/app/modes/edit/samples.ts';
import { readMaze, solve, writeMaze } from '../../src/index.ts';
import { NONE } from '../../src/maze/grids/grid.ts';
import { FLAT_SHAPES } from '../../src/maze/grids/shapes.ts';
import { blankMaze, filled } from '../../src/maze/reshape.ts';
import { cellsAlong } from '../../src/maze/sweep.ts';
import { plainLooks } from '../../src/timeline/board/look.ts';
import { samples } from '../support/long-form.ts';
import { blocks, passageCount } from '../support/mazes.ts';

function drag(brush, first, ...rest) {
  const stroke = brush.begin(first);
  for (const point of rest) stroke.moveTo(point);
  stroke.finish?.();
}

const at = (x, y) => ({ x, y });
const drawn = (sketch) => writeMaze(sketch.maze, 'text').trimEnd().split('\n');

describe.each(FLAT_SHAPES)('on a %s grid', (shape) => {
  const blank = blankMaze('walls', shape, 9, 6);
  const { grid } = blank;
  const anyCell = fc.integer({ min: 0, max: grid.cellCount - 1 });

  test('a click toggles the wall under the pointer', () => {
    for (const cell of blank.cells()) {
      for (const next of blank.neighbors(cell)) {
        const sketch = new Sketch(blank);
        const [center, middle] = [grid.center(cell), grid.sideMiddle(cell, grid.sideToward(cell, next))];
        drag(wallBrush(sketch), at(0.9 * middle.x + 0.1 * center.x, 0.9 * middle.y + 0.1 * center.y));
        expect(sketch.maze.passages(cell)).toEqual(blank.passages(cell).filter((way) => way !== next));
        expect(passageCount(sketch.maze)).toBe(passageCount(blank) - 1);
      }
    }
  });

  test('the fastest drag skips no cell', () => {
    const inner = anyCell.filter((cell) =>
      grid.sides(cell).every((side) => grid.neighbor(cell, side) !== NONE),
    );
    fc.assert(
      fc.property(inner, inner, (from, to) => {
        const cells = cellsAlong(grid, grid.center(from), grid.center(to));
        expect([cells[0], cells.at(-1)]).toEqual([from, to]);
        expect(cells.slice(1).filter((cell, i) => grid.sideToward(cells[i], cell) === NONE)).toEqual([]);
      }),
      { numRuns: samples(300) },
    );
  });

  test('a drag across the whole grid cuts it in two, at any slant', () => {
    const { width, height } = grid.extent;
    fc.assert(
      fc.property(fc.integer({ min: 35, max: 65 }), fc.integer({ min: 35, max: 65 }), (top, bottom) => {
        const sketch = new Sketch(blank);
        drag(wallBrush(sketch), at((width * top) / 100, -1), at((width * bottom) / 100, height + 1));
        expect(solve(sketch.maze).outcome).toBe('no-route');
      }),
    );
  });

  test('whatever is drawn, the picture matches and the maze can be saved', () => {
    const strokes = fc.array(fc.tuple(fc.constantFrom(wallBrush, outlineBrush), anyCell, anyCell), {
      maxLength: 6,
    });
    fc.assert(
      fc.property(strokes, (list) => {
        const sketch = new Sketch(blank);
        for (const [brush, from, to] of list) drag(brush(sketch), grid.center(from), grid.center(to));
        expect(sketch.board.looks.join()).toBe(plainLooks(sketch.maze).join());
        expect(readMaze(writeMaze(sketch.maze, 'json')).maze.open).toEqual(sketch.maze.open);
      }),
    );
  });
});

test('the first block decides between drawing and erasing, and the ends are spared', () => {
  const sketch = new Sketch(blocks('.#S.. #.#.G'));
  drag(blockBrush(sketch), at(0.5, 0.5), at(4.5, 0.5));
  drag(blockBrush(sketch), at(0.5, 1.5), at(4.5, 1.5));
  expect(drawn(sketch)).toEqual(['##S##', '....G']);
});

test('a wobbly drag draws one line of walls, around corners too', () => {
  const sketch = new Sketch(blankMaze('walls', 'square', 4, 3));
  drag(wallBrush(sketch), at(0.05, 1.1), at(1.4, 0.7), at(2.1, 1.35), at(3.1, 0.9), at(2.8, 2.1));
  expect(drawn(sketch).slice(2, 5)).toEqual(['+---+---+---+   +', '|           |   |', '+   +   +   +   +']);
});

test('a diagonal drag builds a wall with no gap in it', () => {
  const sketch = new Sketch(blankMaze('walls', 'square', 4, 4));
  drag(wallBrush(sketch), at(0.01, 3.99), at(3.99, 0.01));
  expect(solve(sketch.maze).outcome).toBe('no-route');
});

test('a drag through walls knocks a passage through them', () => {
  const sketch = new Sketch(filled(blankMaze('walls', 'square', 4, 2)));
  drag(wallBrush(sketch), at(0.5, 0.45), at(3.5, 0.6), at(3.4, 1.5));
  expect([solve(sketch.maze).path, passageCount(sketch.maze)]).toEqual([[0, 1, 2, 3, 7], 4]);
});

test('the live route follows every change, and never outlasts one', () => {
  const sketch = new Sketch(blocks('S.G ...'));
  const route = new LiveRoute(sketch);
  const after = (cell, isSolid) => {
    sketch.setSolid(cell, isSolid);
    route.update();
    return [route.state, sketch.board.route];
  };
  expect(after(1, true)).toEqual([{ kind: 'found', moves: 4, cost: 4 }, [0, 3, 4, 5, 2]]);
  expect(after(4, true)).toEqual([{ kind: 'none', reachable: 2 }, []]);
  expect(after(1, false)).toEqual([{ kind: 'found', moves: 2, cost: 2 }, [0, 1, 2]]);
  expect(sketch.board.looks.join()).toBe(plainLooks(sketch.maze).join());
});

test('the samples do what they say', () => {
  for (const make of Object.values(SAMPLES)) expect(solve(make()).solved).toBe(true);
  for (const make of [SAMPLES.island, SAMPLES.warren])
    expect(solve(make(), { algorithm: 'wall-follower' }).outcome).toBe('gave-up');
  const [greedy, best] = ['greedy', 'astar'].map((algorithm) => solve(SAMPLES.marsh(), { algorithm }).cost);
  expect(greedy).toBeGreaterThan(1.5 * best);
});

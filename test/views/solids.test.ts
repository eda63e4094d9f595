import { describe, expect, test } from 'vitest';
import { KEY_DIRECTIONS, steer } from '../../src/app/stage/steering.ts';
import { generate, solve } from '../../src/index.ts';
import { pointsThrough } from '../../src/views/maze/route.ts';
import { Camera } from '../../src/views/scene/camera.ts';
import { plainScene } from '../../src/views/scene/scene.ts';
import { contains, isHidden } from '../../src/views/scene/view.ts';
import { Turntable } from '../../src/views/solid/turntable.ts';

const PANE = { x: 0, y: 0, width: 900, height: 600 };

describe.each([
  { floors: 4, width: 12, height: 7 },
  { wrap: 'cylinder', width: 24, height: 8 },
  { wrap: 'torus', width: 30, height: 12 },
  { wrap: 'mobius', width: 45, height: 5 },
  { wrap: 'torus', floors: 2, width: 18, height: 7 },
  { shape: 'cube', height: 5 },
  { shape: 'sphere', height: 6 },
])('%j', (recipe) => {
  const maze = generate(recipe);
  const cells = [...maze.cells()];

  /** The view once the turntable has come to rest on a cell, at sixty frames a second. */
  function viewOf(turntable, action, fold = 1) {
    const scenes = [{ ...plainScene(maze), action }];
    let frames = 0;
    while (turntable.advance(scenes, fold, 1 / 60)) expect(++frames).toBeLessThan(240);
    return turntable.viewOf(0, (layout) => new Camera().view(maze.grid, PANE, 1, 0.2, layout));
  }

  test('turns until the action is in view, wherever that is', () => {
    const turntable = new Turntable();
    for (const cell of cells.filter((_, i) => i % 11 === 0).map((each) => (each * 37) % cells.length))
      expect(contains(PANE, viewOf(turntable, cell).centerOf(cell)), `cell ${cell}`).toBe(true);
  });

  test('hides some cells, and finds each of the others under the point where it shows it', () => {
    const view = viewOf(new Turntable(), 0);
    const shown = cells.filter((cell) => !isHidden(view.centerOf(cell)));
    expect(shown.length / cells.length).toSatisfy(
      (share) => share > 0.25 && share < (maze.wrap === 'none' && maze.floors > 1 ? 1.1 : 0.97),
    );
    expect(shown.map((cell) => view.cellAt(view.toDrawing(view.centerOf(cell))))).toEqual(shown);
    expect(view.visibleCells()).toEqual(expect.arrayContaining(shown));
  });

  test.each([0, 0.3, 0.7, 1])(
    'folded by %d, stays in its pane, and no line of the route leaps across the picture',
    (fold) => {
      const view = viewOf(new Turntable(), 0, fold);
      expect(cells.filter((cell) => !contains(PANE, view.beside(cell, { x: 0, y: 0 })))).toEqual([]);
      const points = pointsThrough(view, solve(maze).path);
      const lengths = points.slice(1).map(({ x, y }, i) => Math.hypot(x - points[i].x, y - points[i].y) || 0);
      // On a solid, a stair is a line from floor to floor.
      if (maze.floors === 1 || fold === 0) expect(Math.max(...lengths)).toBeLessThan(2.5 * view.scale);
    },
  );

  test('gives each open side of the cell in view an arrow key', () => {
    const turntable = new Turntable();
    for (const cell of cells.filter((_, i) => i % 17 === 0)) {
      const view = viewOf(turntable, cell);
      const keys = [...KEY_DIRECTIONS].flatMap(([name, key]) => (/Arrow|Page/.test(name) ? key : []));
      const reached = keys.flatMap((key) => steer(maze.grid, cell, maze.passages(cell), key, view) ?? []);
      expect(reached.sort()).toEqual(maze.passages(cell).sort());
    }
  });
});

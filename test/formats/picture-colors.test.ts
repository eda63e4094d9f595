import { describe, expect, test } from 'vitest';
import { reassignRole } from '../../src/formats/common/role-assignment.ts';
import { readPicture, writeMaze } from '../../src/index.ts';
import { Random } from '../../src/maze/random.ts';
import { asBlocks } from '../../src/maze/reshape.ts';
import { asPng, paint } from '../support/painter.ts';
import { sampleWalls, times } from '../support/spellings.ts';

const rgb = (color) => [color >> 16, (color >> 8) & 255, color & 255, 255];
const textOf = async (file, options) => writeMaze((await readPicture(file, options)).maze, 'text');
/** `o` is floor that a search has tinted. */
const meant = (rows) => `${rows.join('\n').replaceAll('o', '.')}\n`;

const square = () => true;
const disc = (u, v) => Math.hypot(u - 0.5, v - 0.5) < 0.4;
const triangle = (u, v) => u > 0.15 && Math.abs(v - 0.5) < (0.9 - u) / 2;

/** `colors` are those of the wall, the floor, the start, the goal and the tint. */
function draw(rows, { colors, seam, pitch = 16, shapes = [square, square] }) {
  const line = seam === undefined ? 0 : 1;
  const colorAt = (x, y) => {
    if (x % pitch < line || y % pitch < line) return rgb(seam);
    const kind = '#.SGo'.indexOf(rows[Math.floor(y / pitch)][Math.floor(x / pitch)]);
    const isDrawn = shapes[kind - 2]?.((x / pitch) % 1, (y / pitch) % 1) ?? true;
    return rgb(colors[isDrawn ? kind : 1]);
  };
  return asPng(paint(rows[0].length * pitch + line, rows.length * pitch + line, colorAt, 1));
}

/** With its ends anywhere, and the floor nearest to the start tinted. */
function withEnds(grid, seed, tinted = 0) {
  const random = new Random(`ends ${seed}`);
  const floor = grid.flatMap((row, y) => row.flatMap((symbol, x) => (symbol === '#' ? [] : [[x, y]])));
  const [start, goal] = times(2, () => floor.splice(random.below(floor.length), 1)[0]);
  grid[start[1]][start[0]] = 'S';
  grid[goal[1]][goal[0]] = 'G';
  const queue = [start];
  for (const [x, y] of queue) {
    for (const [u, v] of times(4, (side) => [x + [0, 1, 0, -1][side], y + [-1, 0, 1, 0][side]])) {
      if (grid[v]?.[u] !== '.' || queue.length > tinted * floor.length) continue;
      grid[v][u] = 'o';
      queue.push([u, v]);
    }
  }
  return grid.map((row) => row.join(''));
}

function closed(seed) {
  const walls = Object.assign(sampleWalls(seed, 4 + (seed % 4), 4 + (seed % 3)), { openings: [] });
  const rows = writeMaze(asBlocks(walls), 'text').trim().replace(/[SG]/g, '.').split('\n');
  return rows.map((row) => [...row]);
}
const frameless = (seed) =>
  closed(seed)
    .slice(1, -1)
    .map((row) => row.slice(1, -1));
function scattered(seed) {
  const random = new Random(`scattered ${seed}`);
  return times(14, () => times(20, () => (random.below(4) === 0 ? '#' : '.')));
}

const ENDS = [0x00ff00, 0xff0000];
const CS50 = { colors: [0x282828, 0xedf0fc, 0xff0000, 0x00ab1c, 0xd46155], seam: 0 };
const DARK_THEME = { colors: [0xeeeeee, 0x121212, 0x00c853, 0xff1744, 0x2962ff], seam: 0x333333 };
const BLUE_ON_BLACK = { colors: [0x0000ff, 0, 0xffff00, 0xff0000], shapes: [disc, disc] };

test.each([
  ['pale walls on white', closed, { colors: [0xb0b0b0, 0xffffff, ...ENDS] }],
  ['white walls on black', closed, { colors: [0xffffff, 0, ...ENDS] }],
  ['blue walls on black', closed, BLUE_ON_BLACK],
  ['CS50’s colors and no frame', frameless, CS50],
  ['a dark theme and a search', closed, DARK_THEME, 0.5],
  ['a dark theme and scattered walls', scattered, DARK_THEME],
  ['a dark theme, scattered walls and a search', scattered, DARK_THEME, 0.4],
  ['scattered walls and no seams', scattered, { colors: [0, 0xffffff, ...ENDS] }],
  [
    'an orange start and a turquoise goal',
    closed,
    { colors: [0, 0xffffff, 0xffa500, 0x40e0d0], seam: 0x808080 },
  ],
  [
    'a blue player and a green goal',
    closed,
    { colors: [0, 0xffffff, 0x0000ff, 0x00c000], shapes: [disc, disc] },
  ],
  [
    'an arrow and a target in one color',
    closed,
    { colors: [0x0c3547, 0xffffff, 0x2a0a70, 0x2a0a70], seam: 0xafd8f8, pitch: 25, shapes: [triangle, disc] },
  ],
])('a straight picture with %s is read as it is', async (_, gridOf, style, tinted = 0) => {
  for (let seed = 0; seed < 8; seed++) {
    const rows = withEnds(gridOf(seed), seed, tinted);
    const { maze, notices } = await readPicture(draw(rows, style));
    expect.soft(writeMaze(maze, 'text'), `seed ${seed}`).toBe(meant(rows));
    expect.soft(notices.join(' ')).not.toContain('tilted');
  }
});

test('a closed frame without marks is not taken for a margin', async () => {
  for (let seed = 0; seed < 20; seed++) {
    const rows = closed(seed).map((row) => row.join(''));
    const text = await textOf(draw(rows, { colors: [0x008000, 0xffffff], pitch: 8 }));
    expect(text.replace(/[SG]/g, '.')).toBe(meant(rows));
  }
});

test.each(['S.# #.# #.G', 'Soooo ....o ..#.o ....G'])('%s is read in CS50’s colors', async (drawing) => {
  const rows = drawing.split(' ');
  expect(await textOf(draw(rows, { ...CS50, pitch: 50 }))).toBe(meant(rows));
});

describe('where either color could be the wall', () => {
  const rows = ['S......', '#####..', '#####..', '#####.G'];
  const file = draw(rows, DARK_THEME);

  test('a notice says which was taken, and naming either one settles both', async () => {
    expect((await readPicture(file)).notices[0]).toContain('"#121212" was taken for it');
    for (const options of [{ floor: '#121212' }, { wall: '#eeeeee' }, { invert: true }])
      expect(await textOf(file, options)).toBe(meant(rows));
  });

  test('changing the role of one, again and again, changes that of the other', async () => {
    let hints = {};
    for (const [name, role, wall] of [
      ['#eeeeee', 'wall', '#eeeeee'],
      ['#eeeeee', 'floor', '#121212'],
      ['#121212', 'floor', '#eeeeee'],
      ['#121212', 'wall', '#121212'],
    ]) {
      hints = reassignRole(hints, (await readPicture(file, hints)).parts, name, role);
      const { parts } = await readPicture(file, hints);
      expect(parts.filter((part) => part.role === 'wall').map((part) => part.name)).toEqual([wall]);
    }
  });
});

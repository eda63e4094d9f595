import type { StepRecord } from '../../algorithms/display.ts';
import type { ContainerView } from '../../containers/view.ts';
import { type Cell, NONE, type Point } from '../../maze/grids/grid.ts';
import { type Color, mix } from '../colors/color.ts';
import type { Palette } from '../colors/palette.ts';
import { between, type Ink } from '../scene/ink.ts';
import type { Scene } from '../scene/scene.ts';
import { treeOf } from './details.ts';
import { passageBetween } from './route.ts';

const MOST_SHARED_WALLS = 6000;
const LONGEST_BRANCH = 6000;

/** Points out what the current step did. */
export function drawStep(ink: Ink, scene: Scene, palette: Palette): void {
  const { record, motion, sharedWalls = [] } = scene;
  const { view } = ink;
  const shared = sharedWalls
    .slice(0, MOST_SHARED_WALLS)
    .map(({ cell, side }) => sideOnCanvas(ink, cell, side));
  drawBoldWalls(ink, shared, palette.wallInPlay, palette);
  if (!record) return;

  const progress = motion?.isForward ? motion.progress : 1;
  switch (record.type) {
    case 'wall-removal':
      if (scene.walker === undefined) glow(ink, [record.from, record.cell], palette.accent);
      drawWallGoing(ink, wallOf(ink, record), progress, palette);
      break;
    case 'wall-addition':
      drawBoldWalls(ink, [shortened(wallOf(ink, record), progress)], palette.wallInPlay, palette);
      break;
    case 'wall-keep':
      if (scene.run?.drawnAs('tints').length)
        drawBoldWalls(ink, [wallOf(ink, record)], palette.neighbor, palette);
      else drawWallGoing(ink, wallOf(ink, record), 1, palette);
      break;
    case 'visit':
    case 'discover':
      drawWayHere(ink, treeOf(scene.run?.drawnAs('branches') ?? [], record.from), record.cell, palette);
      outlineCell(ink, record.cell, palette.accent);
      break;
    case 'jump':
    case 'turn-back': {
      const from = view.centerOf(record.from);
      const tip = between(from, view.centerOf(record.cell), progress);
      ink.line([from, tip], ink.size(0.1, 2), palette.accent);
      ink.disc(tip, ink.size(0.28, 4), palette.accent);
      break;
    }
    case 'mark-crossroad':
      ink.disc(view.centerOf(record.cell), ink.size(0.6 + 0.5 * progress, 12), palette.crossroad, 0.55);
      break;
    case 'plant':
    case 'cell-pick':
    case 'scan':
    case 'fill':
      outlineCell(ink, record.cell, palette.accent);
      break;
  }
  // A lone cell of a huge maze is less than a pixel.
  if (view.cellSize < 5 && scene.walker === undefined)
    drawRing(ink, view.centerOf(record.cell), palette.accent);
}

export function outlineCell(ink: Ink, cell: Cell, color: Color): void {
  const { view } = ink;
  const center = view.centerOf(cell);
  if (view.cellSize < 5) {
    drawRing(ink, center, color);
    return;
  }
  const corners = view.grid.polygon(cell).map((point) => between(center, view.toCanvas(point), 0.84));
  ink.line([...corners, corners[0]], Math.round(Math.max(1.5 * view.density, view.scale * 0.07)), color);
}

/** Draws the eye to cells without hiding their color. */
function glow(ink: Ink, [first, last]: [Cell, Cell], color: Color): void {
  ink.segment(ink.view.centerOf(first), ink.view.centerOf(last), ink.size(0.62, 4), color, 0.5);
}

function drawRing(ink: Ink, { x, y }: Point, color: Color): void {
  const radius = 9 * ink.view.density;
  const turn = (i: number): number => (i * Math.PI) / 10;
  const points = Array.from({ length: 21 }, (_, i) => ({
    x: x + radius * Math.cos(turn(i)),
    y: y + radius * Math.sin(turn(i)),
  }));
  ink.line(points, 1.5 * ink.view.density, color);
}

export const sideOnCanvas = ({ view }: Ink, cell: Cell, side: number): Point[] =>
  view.grid.sideLine(cell, side).map((point) => view.toCanvas(point));

const wallOf = (ink: Ink, { from, cell }: StepRecord): Point[] =>
  sideOnCanvas(ink, from, ink.view.grid.sideToward(from, cell));

function shortened(line: readonly Point[], share: number): Point[] {
  const middle = between(line[0], line[line.length - 1], 0.5);
  return line.map((point) => between(middle, point, share));
}

export function drawBoldWalls(ink: Ink, lines: readonly Point[][], color: Color, palette: Palette): void {
  const { wallWidth, density, scale } = ink.view;
  const width = wallWidth + 2 * Math.round(Math.max(scale * 0.06, density / 2));
  const rim = ink.view.cellSize < 8 ? 0 : 2 * Math.round(1.5 * density);
  if (rim > 0) for (const line of lines) ink.line(line, width + rim, palette.background);
  for (const line of lines) ink.line(line, width, color);
}

/** The wall shrinks away, and a row of dots stays where it stood. */
function drawWallGoing(ink: Ink, wall: Point[], progress: number, palette: Palette): void {
  const [first, last] = [wall[0], wall[wall.length - 1]];
  for (const share of [0.22, 0.5, 0.78])
    ink.disc(between(first, last, share), ink.size(0.15, 2), palette.wallInPlay);
  if (progress < 0.97) drawBoldWalls(ink, [shortened(wall, 1 - progress)], palette.wallInPlay, palette);
}

/** The best way to this cell that the search knows so far. */
function drawWayHere(ink: Ink, tree: ContainerView | undefined, cell: Cell, palette: Palette): void {
  const { view } = ink;
  const points: Point[] = [];
  for (let at = cell; tree && at !== NONE && points.length < 2 * LONGEST_BRANCH; ) {
    const parent = tree.parentOf(at);
    if (at !== cell) points.push(view.centerOf(at));
    if (parent !== NONE) points.push(passageBetween(view, at, parent));
    at = parent;
  }
  ink.line(points, ink.size(0.1, 1.5), mix(palette.marks.visited, palette.accent, 0.8));
}

import type { StepRecord } from '../../algorithms/common/display.ts';
import type { ContainerView } from '../../containers/view.ts';
import { type Cell, distanceBetween, NONE, type Point } from '../../maze/grids/grid.ts';
import { mix } from '../colors/color.ts';
import type { Palette } from '../colors/palette.ts';
import { between, type Ink } from '../scene/ink.ts';
import type { Scene } from '../scene/scene.ts';
import { treeOf } from './details.ts';
import {
  drawBoldWalls,
  lineBetween,
  markDone,
  outlineCell,
  passageBetween,
  pointsBetween,
  SMALLEST_OUTLINED,
  shortened,
  sideOnCanvas,
  wallBetween,
} from './marks.ts';

const MOST_SHARED_WALLS = 6000;
const MOST_CELLS_GLOWING = 120;
const LONGEST_BRANCH = 6000;

/** Points out what the current step did. */
export function drawStep(ink: Ink, scene: Scene, palette: Palette): void {
  const { record, motion, sharedWalls = [] } = scene;
  const { view } = ink;
  const shared = sharedWalls
    .slice(0, MOST_SHARED_WALLS)
    .map(({ cell, side }) => sideOnCanvas(ink, cell, side));
  drawFocusGlow(ink, scene, palette);
  drawBoldWalls(ink, shared, palette.wallInPlay, palette);
  if (!record) return;

  const progress = motion?.isForward ? motion.progress : 1;
  const isChoosing = progress === 0;
  const wall = (): Point[] => wallBetween(ink, record.from, record.cell);
  switch (record.type) {
    case 'wall-removal':
      if (progress < 1) drawParting(ink, wall(), progress, palette);
      else if (scene.walker === undefined && scene.pace !== 'fast')
        markDone(ink, [record.from, record.cell], palette);
      break;
    case 'wall-addition':
      drawBoldWalls(ink, [shortened(wall(), progress)], palette.wallInPlay, palette);
      break;
    case 'wall-keep':
      if (scene.run?.passages(record.from).includes(record.cell))
        markDone(ink, [record.from, record.cell], palette);
      else drawBoldWalls(ink, [wall()], palette.wallInPlay, palette);
      break;
    case 'visit':
    case 'discover':
      if (isChoosing) break;
      drawWayHere(ink, treeOf(scene.run?.drawnAs('branches') ?? [], record.from), record.cell, palette);
      markDone(ink, [record.cell], palette);
      break;
    case 'jump':
    case 'turn-back': {
      const line = lineBetween(view, record.from, record.cell, progress);
      ink.line(line, ink.size(0.1, 2), palette.accent);
      ink.disc(line[line.length - 1], ink.size(0.28, 4), palette.accent);
      break;
    }
    case 'plant':
    case 'claim':
    case 'cell-pick':
    case 'scan':
    case 'fill':
      if (!isChoosing) markDone(ink, [record.cell], palette);
      break;
  }
  // A lone cell of a huge maze is less than a pixel.
  if (view.cellSize < SMALLEST_OUTLINED && scene.walker === undefined && scene.pace !== 'fast')
    outlineCell(ink, record.cell, palette.accent);
}

/** A ring that closes in on a step which lies far from the one before. */
export function drawPointer(ink: Ink, { record, motion, run }: Scene, palette: Palette): void {
  if (!record || !run || !motion?.isForward || !isLeap(ink, run.recordAgo(1), record, run.step)) return;
  const { density, scale } = ink.view;
  const radius = Math.max(0.75 * scale, 10 * density) + 70 * density * (1 - motion.time) ** 2;
  ink.ring(ink.view.centerOf(record.cell), radius, 3 * density, palette.accent);
}

function isLeap({ view }: Ink, earlier: StepRecord, { type, cell }: StepRecord, step: number): boolean {
  if (['neighbor-pick', 'backtrack', 'route', 'terrain'].includes(type) || earlier.type === 'neighbor-pick')
    return false;
  const [from, to] = [view.centerOf(earlier.cell), view.centerOf(cell)];
  return step === 1 || distanceBetween(from, to) > Math.max(3 * view.scale, 60 * view.density);
}

/** Two tiles flow together: the wall between them parts in the middle, and its halves draw back. */
function drawParting(ink: Ink, wall: readonly Point[], progress: number, palette: Palette): void {
  const width = ink.view.wallWidth * Math.min(1, 4 * (1 - progress));
  const [middle] = shortened(wall, 0);
  for (const end of [wall[0], wall[wall.length - 1]])
    ink.line([between(middle, end, progress), end], width, palette.wall);
}

/** The picked region shines a little way into its surroundings. */
function drawFocusGlow(ink: Ink, { focus, lighting, run }: Scene, palette: Palette): void {
  const { view } = ink;
  if (!focus || focus.isSetting || focus.floodsFrom || focus.cells.length > MOST_CELLS_GLOWING) return;
  for (const cell of lighting?.spotlight ? focus.cells : [])
    for (const next of [cell, ...(run?.passages(cell).filter((each) => each > cell) ?? [])])
      ink.glow(lighting?.spotlight ?? 0, () =>
        ink.line(lineBetween(view, cell, next), ink.size(2.4, 14), palette.accent),
      );
}

/** The best way to this cell that the search knows so far. */
function drawWayHere(ink: Ink, tree: ContainerView | undefined, cell: Cell, palette: Palette): void {
  const { view } = ink;
  const points: Point[] = [];
  for (let at = cell; tree && at !== NONE && points.length < 2 * LONGEST_BRANCH; ) {
    const parent = tree.parentOf(at);
    if (at !== cell) points.push(view.centerOf(at));
    if (parent !== NONE) points.push(passageBetween(view, at, parent), ...pointsBetween(view, at, parent));
    at = parent;
  }
  ink.curve(points, 0.4 * view.scale, ink.size(0.1, 1.5), mix(palette.marks.visited, palette.accent, 0.8));
}

import type { Candidate, Choice } from '../../algorithms/common/display.ts';
import { type Cell, distanceBetween } from '../../maze/grids/grid.ts';
import type { Palette } from '../colors/palette.ts';
import { between, type Ink } from '../scene/ink.ts';
import type { Scene } from '../scene/scene.ts';
import {
  drawBoldWalls,
  lineBetween,
  outlineCell,
  outlineCells,
  SMALLEST_OUTLINED,
  wallBetween,
} from './marks.ts';

const MOST_CANDIDATES = 4096;
const MOST_OUTLINED = 12;

/** The candidates that a step can take. Under an ordering rule, the others only wait their turn. */
const possibleIn = ({ candidates }: Choice): Candidate[] =>
  candidates.filter(({ chance }) => chance > 0).slice(0, MOST_CANDIDATES);

/** So many outlines would only shout, and these candidates get a dot each. */
export const isDotted = (choice: Choice): boolean =>
  choice.isAnywhere === true || (!choice.of && possibleIn(choice).length > MOST_OUTLINED);

/** Outlines what can happen in the next step. */
export function drawAhead(ink: Ink, scene: Scene, palette: Palette): void {
  const { choice, cells = [] } = scene.ahead ?? {};
  if (choice) drawCandidates(ink, scene, choice, palette);
  else if (cells.length === 1 && cells[0] !== scene.walker)
    outlineCell(ink, cells[0], palette.candidate, 0.06);
  else if (cells.length > 1 && cells.length <= MOST_CANDIDATES) outlineCells(ink, cells, palette.candidate);
}

export function drawCandidates(ink: Ink, scene: Scene, choice: Choice, palette: Palette): void {
  const { view } = ink;
  const possible = possibleIn(choice);
  if (view.cellSize < SMALLEST_OUTLINED && possible.length > 1) return;
  if (isDotted(choice)) {
    const [size, opacity] = choice.isAnywhere ? [0.1, 0.45] : [0.18, 1];
    for (const { cell } of possible)
      ink.disc(view.centerOf(cell), ink.size(size, 2), palette.candidate, opacity);
    return;
  }
  // The spotlight shows the regions to choose among, each with its number.
  if (choice.of === 'regions') return;
  if (choice.of === 'walls') {
    const walls = new Map(possible.map(({ cell, from = cell }) => [`${from} ${cell}`, { from, cell }]));
    for (const { from, cell } of walls.values()) if (from !== cell) drawWall(ink, scene, from, cell, palette);
    return;
  }
  for (const cell of new Set(possible.map(({ cell }) => cell)))
    outlineCell(ink, cell, palette.candidate, 0.06);
  // Moves from all over the maze are shown by their cells alone.
  const areLocal = (['from', 'cell'] as const).some((end) =>
    possible.every((each) => each[end] === possible[0][end]),
  );
  for (const { from, cell } of areLocal ? possible : [])
    if (from !== undefined) drawMove(ink, from, cell, palette);
}

function drawMove(ink: Ink, from: Cell, to: Cell, palette: Palette): void {
  // Beyond a link, the arrow points on from where the move comes out.
  const [tail, head] = lineBetween(ink.view, from, to).slice(-2);
  const tip = between(head, tail, (-0.07 * ink.view.scale) / distanceBetween(tail, head));
  if (ink.view.cellSize >= 12 && from !== to)
    ink.arrowhead(tail, tip, 0.14 * ink.view.scale, ink.size(0.06), palette.candidate);
}

/** Draws a candidate wall: bold if it stands, and dotted if it might be built. */
function drawWall(
  ink: Ink,
  { board, maze, motion, record }: Scene,
  from: Cell,
  to: Cell,
  palette: Palette,
): void {
  const wall = wallBetween(ink, from, to);
  // While a step is choosing, the board already shows what it will do.
  const isChanging = motion && record?.type !== 'wall-keep' && record?.cell === to && record.from === from;
  if (board.isOpen(maze, from, to) !== Boolean(isChanging))
    ink.dotted(wall, ink.size(0.1, 2), palette.candidate);
  else drawBoldWalls(ink, [wall], palette.wallInPlay, palette);
}

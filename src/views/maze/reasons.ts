import type { Candidate } from '../../algorithms/common/display.ts';
import { sumOf } from '../../algorithms/text/en-phrases.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Palette } from '../colors/palette.ts';
import { between, type Ink } from '../scene/ink.ts';
import type { Scene } from '../scene/scene.ts';
import { drawBadge, drawBoldWalls, outlineCell, SMALLEST_OUTLINED, wallBetween } from './marks.ts';
import { pointsThrough } from './route.ts';

// Why the step went as it did: its candidates, the numbers that decided, and the loop that it met.

const MOST_CANDIDATES = 3000;

/** What lies under the route and the walker. */
export function drawCandidates(ink: Ink, { reasons, motion, run, record }: Scene, palette: Palette): void {
  const { view } = ink;
  const { choice, loop, dropped } = reasons ?? {};
  if (loop) ink.dotted(pointsThrough(view, loop), ink.size(0.2, 3), palette.candidate);
  if (dropped) ink.dotted(pointsThrough(view, dropped), ink.size(0.16, 3), palette.accent);
  if (!choice || choice.of === 'regions' || view.cellSize < SMALLEST_OUTLINED) return;

  const isChoosing = motion?.isForward && motion.progress === 0;
  const { candidates, taken } = choice;
  const shown = candidates
    .slice(0, MOST_CANDIDATES)
    .filter(({ outcome }, i) => !outcome && (isChoosing || i !== taken));
  if (choice.of === 'walls') {
    const isOpen = (from: Cell, cell: Cell): boolean =>
      run?.passages(from).includes(cell) === true && record?.type !== 'wall-removal';
    for (const { from, cell } of view.layout === view.grid ? shown : [])
      if (from !== undefined) drawWall(ink, from, cell, isOpen(from, cell), palette);
    return;
  }
  // Moves from all over the maze are shown by their cells alone.
  const [{ from: origin, cell: target }] = candidates;
  const areLocal =
    candidates.every(({ from }) => from === origin) ||
    (run?.display.hasWalker && candidates.every(({ cell }) => cell === target));
  for (const cell of new Set(shown.map(({ cell }) => cell))) outlineCell(ink, cell, palette.candidate, 0.04);
  for (const { from, cell } of areLocal ? shown : [])
    if (from !== undefined) drawMove(ink, from, cell, palette);
}

function drawMove(ink: Ink, from: number, to: number, palette: Palette): void {
  const [tail, head] = [ink.view.centerOf(from), ink.view.centerOf(to)];
  if (ink.view.cellSize >= 12 && ink.view.layout === ink.view.grid)
    ink.arrowhead(tail, between(tail, head, 1.07), 0.14 * ink.view.scale, ink.size(0.05), palette.candidate);
}

/** Draws a candidate wall: bold if it stands, and dotted if it might have been built. */
function drawWall(ink: Ink, from: number, to: number, isOpen: boolean, palette: Palette): void {
  const wall = wallBetween(ink, from, to);
  if (isOpen) ink.dotted(wall, ink.size(0.1, 2), palette.candidate);
  else drawBoldWalls(ink, [wall], palette.wallInPlay, palette);
}

/** What lies over everything: the numbers of the neighbors, and those of the winner and the runner-up. */
export function drawCandidateLabels(
  ink: Ink,
  { reasons, focus, run, spotlight }: Scene,
  palette: Palette,
): void {
  const { view } = ink;
  if (spotlight)
    for (const [i, { badge }] of (focus?.others ?? []).entries())
      drawBadge(ink, view.centerOf(badge), i + 1, palette.text, palette);
  const choice = reasons?.choice;
  // A walker's numbers are in the cells around it, which a tag would hide.
  if (choice?.rule !== 'lowest' || !run || run.display.hasWalker) return;
  const [winner, rival] = choice.candidates;
  const textOf = ({ cell, numbers = {} }: Candidate): string => {
    const [[name, value]] = Object.entries(numbers);
    const { g, h } = run.display.values ?? {};
    const { weight = 1 }: { weight?: number } = run.moment.dials;
    return name === 'f'
      ? `f ${brief(value)} = ${sumOf(`g ${brief(g(run.moment, cell))}`, `h ${brief(h(run.moment, cell))}`, weight)}`
      : `${name} ${brief(value)}`;
  };
  // The upper cell has its tag above and the other below, so that the tags never meet.
  const isWinnerAbove = !rival || view.centerOf(winner.cell).y <= view.centerOf(rival.cell).y;
  for (const [candidate, isAbove, fill] of [
    [rival, !isWinnerAbove, palette.text],
    [winner, isWinnerAbove, palette.accent],
  ] as const) {
    if (!candidate) continue;
    const { x, y } = view.centerOf(candidate.cell);
    const edge = Math.max(0.42 * view.scale, 8 * view.density) * (isAbove ? -1 : 1);
    const middle = { x, y: y + edge + 13 * view.density * Math.sign(edge) };
    ink.line([{ x, y: y + edge }, middle], ink.size(0, 2), fill);
    ink.tag(
      middle,
      textOf(candidate),
      Math.round(12 * view.density),
      fill,
      fill === palette.accent ? palette.wall : palette.background,
    );
  }
}

const brief = (value: number): string => String(Math.round(value * 100) / 100);

import type { Candidate } from '../../algorithms/common/display.ts';
import { sumOf } from '../../algorithms/text/en-phrases.ts';
import { INK, type Palette } from '../colors/palette.ts';
import type { Ink } from '../scene/ink.ts';
import type { Scene } from '../scene/scene.ts';
import { drawCandidates } from './candidates.ts';
import { drawBadge } from './marks.ts';
import { pointsThrough } from './route.ts';

// Why the step went as it did: its candidates, the numbers that decided, and the loop that it met.

/** Draws what lies under the route and the walker. The candidates show only while the step is choosing among them. */
export function drawReasons(ink: Ink, scene: Scene, palette: Palette): void {
  const { view } = ink;
  const { choice, loop, dropped } = scene.reasons ?? {};
  if (loop) ink.dotted(pointsThrough(view, loop), ink.size(0.2, 3), palette.candidate);
  if (dropped) ink.dotted(pointsThrough(view, dropped), ink.size(0.16, 3), palette.accent);
  if (choice && scene.motion?.isForward && scene.motion.progress === 0)
    drawCandidates(ink, scene, choice, palette);
}

/** What lies over everything: the numbers of the neighbors, and those of the winner and the runner-up. */
export function drawCandidateLabels(
  ink: Ink,
  { reasons, focus, run, lighting, pace }: Scene,
  palette: Palette,
): void {
  const { view } = ink;
  if (lighting?.spotlight && pace === 'still')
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
      fill === palette.accent ? INK : palette.background,
    );
  }
}

const brief = (value: number): string => String(Math.round(value * 100) / 100);

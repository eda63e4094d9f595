import type { Palette } from '../colors/palette.ts';
import { Ink } from '../scene/ink.ts';
import type { Scene } from '../scene/scene.ts';
import type { View } from '../scene/view.ts';
import type { Arrangement, Pane } from '../surfaces/surface.ts';
import { drawAxes } from './axes.ts';
import { bridgesIn, drawBridges, drawTunnels } from './bridges.ts';
import { drawCellDetails, drawPassageMarks, drawRegionBorders, drawValues } from './details.ts';
import { drawEnds, drawOpenings, type EndNames } from './ends.ts';
import { outlineCells } from './marks.ts';
import { outlineOf } from './outline.ts';
import { drawCandidateLabels, drawCandidates } from './reasons.ts';
import { drawRoute } from './route.ts';
import { drawPointer, drawStep } from './step.ts';

/** Works out everything that lies on top of a scene's cells, from the bottom up. */
export function composePane(scene: Scene, view: View, palette: Palette, names: EndNames): Pane {
  const ink = new Ink(view);
  const { maze } = scene;
  const borderColor = maze.kind === 'blocks' ? palette.border : palette.wall;
  for (const line of outlineOf(maze)) {
    const points = line.map((point) => view.toCanvas(point));
    ink.line(points, view.wallWidth, borderColor, view.scale < 2 ? 2 : 0.75);
  }
  const bridges = bridgesIn(ink, scene);
  drawTunnels(ink, bridges, scene, palette);
  drawRegionBorders(ink, scene, palette);
  drawCellDetails(ink, scene, palette);
  drawCandidates(ink, scene, palette);
  drawStep(ink, scene, palette);
  drawRoute(ink, scene, palette, () => {
    drawPassageMarks(ink, scene, palette);
    if (scene.showsEnds) drawEnds(ink, maze, palette);
  });
  drawBridges(ink, bridges, palette);
  drawValues(ink, scene, palette);
  if (!view.pane.isSnug) {
    if (scene.showsEnds) drawOpenings(ink, maze, palette, scene.showsAxes ? undefined : names);
    if (scene.showsAxes) drawAxes(ink, scene, palette);
    drawCandidateLabels(ink, scene, palette);
  }
  drawPointer(ink, scene, palette);
  if (scene.pointed) outlineCells(ink, scene.pointed, palette.text);
  scene.decorate?.(ink);
  return { scene, view, ink };
}

export const asMaze: Arrangement = (scene, rect, { viewOf, palette, endNames }) => [
  composePane(scene, viewOf(rect), palette, endNames),
];

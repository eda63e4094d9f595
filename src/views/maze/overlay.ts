import type { Palette } from '../colors/palette.ts';
import { Ink } from '../scene/ink.ts';
import type { Scene } from '../scene/scene.ts';
import type { View } from '../scene/view.ts';
import type { Arrangement, Pane } from '../surfaces/surface.ts';
import { drawAxes } from './axes.ts';
import { bridgesIn, drawBridges, drawTunnels } from './bridges.ts';
import { drawAhead } from './candidates.ts';
import { drawCellDetails, drawPassageMarks, drawRegionBorders, drawValues } from './details.ts';
import { drawEnds, drawOpenings, type EndNames } from './ends.ts';
import { joinCells } from './joints.ts';
import { outlineCells } from './marks.ts';
import { outlineOf } from './outline.ts';
import { drawCandidateLabels, drawReasons } from './reasons.ts';
import { drawRoute } from './route.ts';
import { drawPointer, drawStep } from './step.ts';
import { drawTerrain } from './terrain.ts';

/** Works out everything that lies on top of a scene's cells, from the bottom up. */
export function composePane(scene: Scene, view: View, palette: Palette, names: EndNames): Pane {
  const ink = new Ink(view);
  const { maze, pace = 'still' } = scene;
  const isFlooded = Boolean(scene.lighting?.flood);
  joinCells(scene, view, palette);
  drawBorder(ink, scene, palette);
  const bridges = bridgesIn(ink, scene);
  drawTunnels(ink, bridges, scene, palette);
  drawTerrain(ink, scene, palette);
  drawRegionBorders(ink, scene, palette);
  drawCellDetails(ink, scene, palette);
  drawReasons(ink, scene, palette);
  drawStep(ink, scene, palette);
  drawRoute(ink, scene, palette, () => {
    drawPassageMarks(ink, scene, palette);
    if (scene.showsEnds) drawEnds(ink, maze, palette, isFlooded);
  });
  drawBridges(ink, bridges, palette);
  drawAhead(ink, scene, palette);
  if (pace !== 'fast') drawValues(ink, scene, palette);
  if (!view.pane.isSnug) {
    // The margins of a space hold the numbers of its links and floors.
    const hasAxes = scene.showsAxes && !maze.grid.descriptor.isSpace;
    if (scene.showsEnds && !isFlooded && !view.solid)
      drawOpenings(ink, maze, palette, scene.showsAxes ? undefined : names);
    if (hasAxes && (pace === 'still' || (isFlooded && scene.pointed?.length))) drawAxes(ink, scene, palette);
    drawCandidateLabels(ink, scene, palette);
  }
  drawPointer(ink, scene, palette);
  if (scene.pointed) outlineCells(ink, scene.pointed, palette.text);
  scene.decorate?.(ink);
  return { scene, view, ink };
}

/** Corridors need no border where their walls are the background itself. */
function drawBorder(ink: Ink, { maze, hidesWalls }: Scene, palette: Palette): void {
  const { view } = ink;
  const color = maze.kind === 'blocks' ? palette.border : palette.wall;
  if (color === palette.background && !hidesWalls) return;
  for (const line of outlineOf(maze))
    ink.line(
      line.map((point) => view.toCanvas(point)),
      view.wallWidth,
      color,
      view.scale < 2 ? 2 : 0.75,
    );
}

export const asMaze: Arrangement = (scene, rect, { viewOf, palette, endNames }) => [
  composePane(scene, viewOf(rect), palette, endNames),
];

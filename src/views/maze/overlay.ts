import type { Palette } from '../colors/palette.ts';
import { Ink } from '../scene/ink.ts';
import type { Scene } from '../scene/scene.ts';
import type { View } from '../scene/view.ts';
import type { Pane } from '../surfaces/surface.ts';
import { drawCellDetails, drawPassageMarks, drawValues } from './details.ts';
import { drawEnds, drawOpenings, type EndNames } from './ends.ts';
import { outlineOf } from './outline.ts';
import { drawRoute } from './route.ts';
import { drawStep, outlineCell } from './step.ts';

/** Works out everything that lies on top of a scene's cells, from the bottom up. */
export function composePane(scene: Scene, view: View, palette: Palette, names: EndNames): Pane {
  const ink = new Ink(view);
  const { maze } = scene;
  const borderColor = maze.kind === 'blocks' ? palette.block : palette.wall;
  for (const line of outlineOf(maze)) {
    const points = line.map((point) => view.toCanvas(point));
    ink.line(points, view.wallWidth, borderColor, view.scale < 2 ? 2 : 0.75);
  }
  drawCellDetails(ink, scene, palette);
  drawStep(ink, scene, palette);
  drawRoute(ink, scene, palette, () => {
    drawPassageMarks(ink, scene, palette);
    if (scene.showsEnds) drawEnds(ink, maze, palette);
  });
  if (scene.showsEnds && !view.pane.isShared) drawOpenings(ink, maze, palette, names);
  drawValues(ink, scene, palette);
  if (scene.hovered !== undefined) outlineCell(ink, scene.hovered, palette.text);
  scene.decorate?.(ink);
  return { scene, view, ink };
}

import { unpackMaze } from '../../formats/json/packed.ts';
import type { Size } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { paletteOf } from '../../views/colors/palette.ts';
import { composePane } from '../../views/maze/overlay.ts';
import { plainScene, type Scene } from '../../views/scene/scene.ts';
import { View } from '../../views/scene/view.ts';
import { CanvasSurface } from '../../views/surfaces/flat/canvas-surface.ts';
import type { Drawing } from '../document/drawing-store.ts';
import { words } from '../text/words.ts';
import { currentPalette } from '../ui/theme.ts';

// These pictures are drawn larger than they are shown, so that the walls of ordinary mazes come out.
const THUMBNAIL = { width: 264, height: 168 };
const PREVIEW = { width: 720, height: 480 };

/** Makes a small picture of a drawing, which is unpacked only once it scrolls into sight. */
export function thumbnailOf(drawing: Drawing): HTMLCanvasElement {
  const surface = new CanvasSurface();
  surface.resize(THUMBNAIL);
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    try {
      paint(surface, THUMBNAIL, { ...plainScene(unpackMaze(drawing.maze)), showsEnds: false });
    } catch {
      // A damaged drawing gets its message when it is opened.
    }
  });
  observer.observe(surface.canvas);
  return surface.canvas;
}

/** A maze with its ends, large enough to judge. Its walls are dark in any theme, as they are in most files. */
export function pictureOf(maze: Maze): HTMLCanvasElement {
  const surface = new CanvasSurface();
  surface.resize(PREVIEW);
  paint(surface, PREVIEW, plainScene(maze), paletteOf(false, 'lines'));
  return surface.canvas;
}

function paint(surface: CanvasSurface, size: Size, scene: Scene, palette = currentPalette()): void {
  const { grid } = scene.maze;
  const { width, height } = grid.extent;
  const scale = Math.min((size.width - 4) / width, (size.height - 4) / height);
  const origin = { x: (size.width - scale * width) / 2, y: (size.height - scale * height) / 2 };
  const view = new View(grid, { x: 0, y: 0, ...size, isSnug: true }, scale, origin, 1, 0.2);
  surface.draw([composePane(scene, view, palette, words.ends)], palette);
}

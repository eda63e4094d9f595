import { unpackMaze } from '../../formats/packed.ts';
import { CanvasSurface } from '../../render/canvas-surface.ts';
import { composePane } from '../../render/overlay/overlay.ts';
import { plainScene } from '../../render/scene.ts';
import { View } from '../../render/view.ts';
import { words } from '../text/words.ts';
import { currentPalette } from '../theme.ts';
import type { Drawing } from './shelf.ts';

/** Drawn at three times the size it is shown at, so that the walls of ordinary mazes come out. */
const PANE = { x: 0, y: 0, width: 264, height: 168 };

/** A small picture of a drawing. It is unpacked only once it scrolls into sight. */
export function thumbnailOf(drawing: Drawing): HTMLCanvasElement {
  const surface = new CanvasSurface();
  surface.resize(PANE);
  const observer = new IntersectionObserver(([{ isIntersecting }]) => {
    if (!isIntersecting) return;
    observer.disconnect();
    try {
      paint(surface, drawing);
    } catch {
      // A damaged drawing gets its message when it is opened.
    }
  });
  observer.observe(surface.canvas);
  return surface.canvas;
}

function paint(surface: CanvasSurface, drawing: Drawing): void {
  const maze = unpackMaze(drawing.maze);
  const { width, height } = maze.grid.extent;
  const scale = Math.min((PANE.width - 4) / width, (PANE.height - 4) / height);
  const origin = { x: (PANE.width - scale * width) / 2, y: (PANE.height - scale * height) / 2 };
  const scene = { ...plainScene(maze), showsEnds: false };
  const palette = currentPalette();
  surface.draw(
    [composePane(scene, new View(maze.grid, PANE, scale, origin, 1, 0.2), palette, words.ends)],
    palette,
  );
}

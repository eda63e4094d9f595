import type { ReadonlySignal } from '@preact/signals';
import type { Cell, Grid, Size } from '../../maze/grids/grid.ts';
import type { Palette } from '../../views/colors/palette.ts';
import { asMaze } from '../../views/maze/overlay.ts';
import type { Camera } from '../../views/scene/camera.ts';
import type { Scene } from '../../views/scene/scene.ts';
import type { View } from '../../views/scene/view.ts';
import type { Turntable } from '../../views/solid/turntable.ts';
import type { Arrangement, Framer, Pane } from '../../views/surfaces/surface.ts';
import { words } from '../text/words.ts';
import { Lazy } from '../ui/lazy.ts';
import { layOutPanes } from './pane-layout.ts';

export const CAPTION_HEIGHT_PX = 22;

/** What a stage or a film shows at one moment. A new object means that it must be drawn again. */
export interface Picture {
  readonly scenes: readonly Scene[];
  /** How each scene fills its part of the canvas. The default is as a maze. */
  readonly arrangement?: Arrangement;
  /** The name of each scene, where there are several. */
  readonly captions?: readonly string[];
  readonly cursor?: string;
  /** The cell that a following camera should keep in view. */
  readonly action?: Cell;
  /** Makes the camera follow whatever the setting says, and come close only if cells are too small to play on. */
  readonly mustFollow?: boolean;
  /** Cells to choose among, which the camera comes close to. The same array means the same question. */
  readonly closeUp?: readonly Cell[];
}

export const NO_PICTURE: Picture = { scenes: [] };

/** Something that changes with time. A stage gives it frames for as long as it asks for them. */
export interface Animation {
  readonly wantsFrame: ReadonlySignal<boolean>;
  advance(seconds: number): void;
}

export interface Styling {
  readonly palette: Palette;
  /** Wall thickness, as a share of a cell. */
  readonly walls: number;
  /** Leaves out the margins and the labels in them, so that the maze fills the canvas. */
  readonly isSnug?: boolean;
  /** How far a space is folded into its solid, from 0 to 1. */
  readonly fold: number;
}

/** Only spaces need the turntable, so its script is fetched with the first of them. */
export const solidCode = new Lazy(() => import('../../views/solid/turntable.ts'));

export const showsSpace = ({ scenes }: Picture): boolean => scenes[0]?.maze.grid.descriptor.isSpace === true;

/** The proportions of a grid's picture. All solids are given the same. */
export const extentOf = ({ descriptor, extent }: Grid, fold: number): Size =>
  descriptor.isSpace && fold > 0 ? { width: 4, height: 3 } : extent;

/** Places a picture's scenes on a canvas. `density` is the canvas's pixels to a CSS pixel. */
export function panesOf(
  picture: Picture,
  { palette, walls, isSnug, fold }: Styling,
  canvas: Size,
  density: number,
  camera: Camera,
  turntable?: Turntable,
): Pane[] {
  const { scenes, captions, arrangement = asMaze } = picture;
  const table = showsSpace(picture) ? turntable : undefined;
  if (scenes.length === 0) return [];
  const caption = scenes.length > 1 ? Math.round((captions ? CAPTION_HEIGHT_PX : 3) * density) : 0;
  const rects = layOutPanes(scenes.length, canvas, extentOf(scenes[0].maze.grid, table ? fold : 0), caption);
  return scenes.flatMap((scene, i) => {
    const viewOf: Framer['viewOf'] = (pane, layout) => {
      const flat = (each = layout): View => camera.view(scene.maze.grid, pane, density, walls, each);
      return table && !layout ? table.viewOf(i, flat) : flat();
    };
    const rect = isSnug ? { ...rects[i], isSnug: true } : rects[i];
    return arrangement(table?.tied(scene, palette, words.floor) ?? scene, rect, {
      palette,
      density,
      viewOf,
      endNames: words.ends,
    });
  });
}

/** A picture that has been placed on a canvas of some size, for a file. */
export interface Snapshot {
  readonly panes: readonly Pane[];
  readonly palette: Palette;
  readonly size: Size;
}

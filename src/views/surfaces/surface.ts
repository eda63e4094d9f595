import type { Size } from '../../maze/grids/grid.ts';
import type { Palette } from '../colors/palette.ts';
import type { Ink } from '../scene/ink.ts';
import type { Scene } from '../scene/scene.ts';
import type { Layout, PaneRect, View } from '../scene/view.ts';

/** A scene, placed on the canvas, with what goes on top of its cells. */
export interface Pane {
  readonly scene: Scene;
  readonly view: View;
  readonly ink: Ink;
  /** True if the pane draws only ink, without the maze's cells under it. */
  readonly isBare?: boolean;
}

/** What it takes to place a scene on a canvas. */
export interface Framer {
  readonly palette: Palette;
  readonly density: number;
  readonly endNames: { readonly entrance: string; readonly exit: string };
  viewOf(pane: PaneRect, layout?: Layout): View;
}

/** Fills a part of the canvas with a scene: as a maze, a tree, or both. */
export type Arrangement = (scene: Scene, rect: PaneRect, framer: Framer) => Pane[];

/** A canvas that can show panes. */
export interface Surface {
  readonly canvas: HTMLCanvasElement;
  /** Sets the canvas's size, in device pixels. */
  resize(size: Size): void;
  draw(panes: readonly Pane[], palette: Palette): void;
}

import { type Cell, NONE, type Point } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { FRESHNESS, MARK, SPOTLIGHT, TINT } from '../../timeline/board/look.ts';
import type { Replay } from '../../timeline/replay.ts';
import { type Color, mix } from '../colors/color.ts';
import type { Palette } from '../colors/palette.ts';
import { Tones } from '../colors/tones.ts';
import { drawEnds } from '../maze/ends.ts';
import { outlineCell, outlineCells } from '../maze/marks.ts';
import { composePane } from '../maze/overlay.ts';
import { drawReasons } from '../maze/reasons.ts';
import { drawRoute } from '../maze/route.ts';
import { between, Ink } from '../scene/ink.ts';
import type { Scene } from '../scene/scene.ts';
import { type Layout, type PaneRect, View } from '../scene/view.ts';
import type { Arrangement } from '../surfaces/surface.ts';
import type { Blend } from './blend.ts';
import { hang } from './hang.ts';
import { TreeLayout } from './tree-layout.ts';

/** The tree of one maze, drawn in place of the maze or beside it. */
export class TreeView {
  private readonly layout: TreeLayout;

  /** `run` must be a solver's finished run. */
  constructor(
    readonly maze: Maze,
    readonly run: Replay | undefined,
  ) {
    this.layout = new TreeLayout(maze.start, hang(maze, run));
  }

  arranged({ grown, split, veil }: Blend): Arrangement {
    return (scene, rect, framer) => {
      const [mazeRect, treeRect] = halves(rect, split, scene.maze);
      const mazeView = framer.viewOf(mazeRect);
      const inTree = framer.viewOf(treeRect, this.fitted(treeRect, framer.density));
      const view = grown < 1 ? morphing(mazeView, inTree, rect, grown) : inTree;
      const ink = new Ink(view);
      const { palette } = framer;
      const panes = veil < 1 ? [composePane(scene, mazeView, palette, framer.endNames)] : [];
      if (veil > 0 && veil < 1) {
        panes[0].ink.labels = [];
        panes[0].ink.segment(
          middleOf(mazeRect),
          middleOf(mazeRect),
          2 * Math.max(rect.width, rect.height),
          palette.background,
          veil,
          true,
        );
      }
      this.draw(ink, scene, palette, Math.min(1, 4 * grown));
      return [...panes, { scene, view, ink, isBare: true }];
    };
  }

  /** The tree's layout, stretched to fill its pane. The layout's unit decides how large the marks on it are. */
  private fitted({ width, height }: PaneRect, density: number): Layout {
    const { cells, places, breadth, levels } = this.layout;
    const [across, down] = [Math.max(1, width - 76 * density), Math.max(1, height - 36 * density)];
    const unit = Math.min(
      Math.max(1.6 * Math.min(across / breadth, down / levels), 14 * density),
      32 * density,
    );
    const extent = { width: Math.min(across / unit, 3 * breadth), height: Math.min(down / unit, 3 * levels) };
    const center = (cell: Cell): Point => {
      const { x, y } = places[cell] ?? places[cells[0]];
      return { x: x * extent.width, y: y * extent.height };
    };
    const locate = (x: number, y: number): Cell => {
      const away = (cell: Cell): number => Math.hypot(center(cell).x - x, center(cell).y - y);
      const nearest = cells.reduce((best, cell) => (away(cell) < away(best) ? cell : best));
      return away(nearest) < 0.6 ? nearest : NONE;
    };
    return { extent, center, locate };
  }

  private draw(ink: Ink, scene: Scene, palette: Palette, opacity: number): void {
    const { view } = ink;
    const { cells, parents, breadth, levels } = this.layout;
    const colorOf = colorsFor(scene, palette);
    const { extent } = view.layout;
    const room = view.scale * Math.min(extent.width / breadth, extent.height / levels);
    const width = Math.min(Math.max(0.2 * room, view.density), 2 * view.density);
    // While the maze is being made, a branch shows once its wall is gone.
    const isThere = (cell: Cell): boolean => scene.board.isOpen(this.maze, cell, parents[cell]);
    for (const isMarked of [false, true]) {
      for (const cell of cells.slice(1)) {
        const color = colorOf(cell);
        if ((color !== undefined) !== isMarked || !isThere(cell)) continue;
        const [from, to] = [view.centerOf(parents[cell]), view.centerOf(cell)];
        const shade = color ?? mix(palette.background, palette.faintText, 0.45);
        ink.segment(from, to, isMarked ? 1.7 * width : width, shade, opacity);
        if (room > 14 * view.density) ink.disc(to, 3 * width, shade, opacity);
      }
    }
    drawReasons(ink, { ...scene, reasons: { ...scene.reasons, choice: undefined } }, palette);
    drawRoute(ink, scene, palette, () => scene.showsEnds && drawEnds(ink, this.maze, palette));
    if (scene.record && scene.walker === undefined) outlineCell(ink, scene.record.cell, palette.accent);
    if (scene.pointed) outlineCells(ink, scene.pointed, palette.text);
    scene.decorateTree?.(ink);
  }
}

/** A cell's color as a line, which must be stronger than as a floor. Undefined while it has none. */
function colorsFor({ board, lighting = {} }: Scene, palette: Palette): (cell: Cell) => Color | undefined {
  const tones = new Tones(palette, lighting);
  const showsTints = lighting.isBuilding || lighting.hasHeatMap || lighting.flood;
  const colorOf = (look: number): Color => {
    const tone = mix(tones.colorOf(look), tones.threadColor, tones.threadOf(look));
    if (lighting.flood || look & SPOTLIGHT.mask) return tone;
    return palette.isDark ? mix(tone, 0xffffff, 0.2) : mix(tone, 0x3b3470, 0.3);
  };
  return (cell) => {
    const look =
      board.looks[cell] & (MARK.mask | FRESHNESS.mask | SPOTLIGHT.mask | (showsTints ? TINT.mask : 0));
    return (look & ~FRESHNESS.mask) === 0 || lighting.settled === 1 ? undefined : colorOf(look);
  };
}

const middleOf = ({ x, y, width, height }: PaneRect): Point => ({ x: x + width / 2, y: y + height / 2 });

/** Splits a pane between maze and tree: side by side, or one above the other on an upright screen. */
function halves(rect: PaneRect, split: number, { grid }: Maze): [maze: PaneRect, tree: PaneRect] {
  const [start, length] = rect.width >= rect.height ? (['x', 'width'] as const) : (['y', 'height'] as const);
  const isWide = grid.extent.width > 1.3 * grid.extent.height && length === 'width';
  const first = Math.round(rect[length] * (isWide ? 0.56 : 0.5));
  const shift = Math.round(split * first);
  return [
    { ...rect, [length]: rect[length] - Math.round(split * (rect[length] - first)) },
    { ...rect, [start]: rect[start] + shift, [length]: rect[length] - shift },
  ];
}

/** A view that has each cell part of the way from its place in one view to that in another. */
function morphing(from: View, to: View, pane: PaneRect, share: number): View {
  const center = (cell: Cell): Point =>
    to.toDrawing(between(from.beside(cell, { x: 0, y: 0 }), to.centerOf(cell), share));
  return new View(to.grid, pane, to.scale, to.origin, to.density, 0, { ...to.layout, center });
}

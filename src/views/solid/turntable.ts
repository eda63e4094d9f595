import { isSameLayout } from '../../maze/grids/create-grid.ts';
import { mixed, type Vector } from '../../maze/grids/folding.ts';
import type { Cell, Grid, Point } from '../../maze/grids/grid.ts';
import type { Palette } from '../colors/palette.ts';
import { between } from '../scene/ink.ts';
import { ease } from '../scene/presenter.ts';
import { decorated, type Scene } from '../scene/scene.ts';
import type { Layout, View } from '../scene/view.ts';
import { buildOf, extentOf, type Measures, measuresOf, meshOf } from './builds.ts';
import type { Mesh } from './mesh.ts';
import { Pose } from './pose.ts';
import { Projection } from './projection.ts';
import { SolidView } from './solid-view.ts';
import { drawTies } from './ties.ts';

const FOLD_SECONDS = 1.5;
/** The light comes from above the viewer's left shoulder. */
const LIGHT: Vector = [-0.28, 0.42, 0.863];
/** The deepest shade from the light alone, and the shade that is added to a floor that is not in front. */
const SHADES = { unlit: 0.56, behind: 0.34 };

/** Shows the scenes of a space: it folds them into solids, turns those, and ties the ends of their links together. */
export class Turntable {
  /** How far the solids are folded, from 0 to 1; undefined before the first picture. */
  private fold: number | undefined;
  private shown: { readonly grid: Grid; readonly measures: Measures } | undefined;
  private poses: Pose[] = [];
  private readonly meshes = new Map<Pose, { readonly key: string; readonly mesh: Mesh }>();

  /**
   * Moves on toward a fold, and toward each scene's action or else the cell `aim`. Returns true until all has come to rest.
   * With infinite `seconds` it gets there at once.
   */
  advance(scenes: readonly Scene[], fold: number, seconds: number, aim?: Cell | 'hold'): boolean {
    const [{ grid }, from] = [scenes[0].maze, this.fold ?? fold];
    if (!this.shown || !isSameLayout(this.shown.grid, grid)) {
      if (
        this.shown &&
        (buildOf(this.shown.grid) !== buildOf(grid) || this.shown.grid.floors !== grid.floors)
      )
        this.poses = [];
      this.shown = { grid, measures: measuresOf(grid) };
      this.meshes.clear();
    }
    this.fold = from + Math.sign(fold - from) * Math.min(Math.abs(fold - from), seconds / FOLD_SECONDS);
    if (Math.abs(this.fold - fold) < 1e-6) this.fold = fold;
    const moves = scenes.map(({ action, walker, lighting }, i) => {
      const isNew = this.poses[i] === undefined;
      this.poses[i] ??= new Pose(grid);
      if (aim === 'hold' || this.fold === 0) return false;
      const cell = aim !== undefined && aim < grid.cellCount ? aim : (action ?? walker);
      return this.poses[i].follow(grid, cell, !lighting?.flood, isNew ? Number.POSITIVE_INFINITY : seconds);
    });
    return from !== fold || moves.includes(true);
  }

  tied(scene: Scene, palette: Palette, floorName: (floor: number) => string): Scene {
    return decorated(scene, (ink) => drawTies(ink, scene, palette, floorName));
  }

  /** The view of one of the scenes. `viewOf` gives the camera's view of a flat layout in that scene's pane. */
  viewOf(index: number, viewOf: (layout?: Layout) => View): View {
    const [flat, pose, share] = [viewOf(), this.poses[index], ease(this.fold ?? 0)];
    if (share === 0 || !this.shown || !pose) return flat;
    const { grid } = flat;
    const { extent, distance, cell } = this.shown.measures;
    const frame = viewOf({
      extent,
      center: (each) => grid.center(each),
      locate: (x, y) => grid.locate(x, y),
    });
    const mesh = this.meshOf(pose, grid, share);
    const stand = {
      yaw: share * Math.atan2(Math.sin(pose.yaw), Math.cos(pose.yaw)),
      pitch: share * pose.pitch,
      distance: Math.max(distance, 2 * (1 - share) * grid.extent.width),
    };
    let scale = mixed(flat.scale, frame.scale, share);
    // Half folded, it can be wider than it is at either end of the folding.
    if (share < 1) {
      const needed = extentOf(mesh.vertices, [stand]);
      for (const side of ['width', 'height'] as const)
        scale = Math.min(
          scale,
          Math.max(flat.scale * grid.extent[side], frame.scale * extent[side], 0.94 * flat.pane[side]) /
            needed[side],
        );
    }
    const eye = {
      ...stand,
      center: between(middleOf(flat), middleOf(frame), share),
      scale,
      shadeOf: (sheet: number, normal: Vector) => share * shadeOf(pose, sheet, normal),
      seesFrontOnly: share === 1 && buildOf(grid).isClosed,
    };
    const projection = new Projection(mesh, eye, flat.pane);
    // A drag moves the near side of the solid about as far as the pointer.
    const reach = 0.4 * extent.width * scale;
    const turnBy = (dx: number, dy: number): void => {
      for (const each of this.poses) each.turnBy(-dx / reach, dy / reach);
    };
    return new SolidView(flat, scale * mixed(1, cell, share), projection, frame, turnBy);
  }

  private meshOf(pose: Pose, grid: Grid, share: number): Mesh {
    const [key, known] = [`${share} ${pose.attention}`, this.meshes.get(pose)];
    const mesh = known?.key === key ? known.mesh : meshOf(grid, share, pose.attention);
    this.meshes.set(pose, { key, mesh });
    return mesh;
  }
}

function middleOf(view: View): Point {
  const { width, height } = view.layout.extent;
  return view.toCanvas({ x: width / 2, y: height / 2 });
}

function shadeOf({ attention }: Pose, sheet: number, normal: Vector): number {
  const facing = Math.sign(normal[2]) * (normal[0] * LIGHT[0] + normal[1] * LIGHT[1] + normal[2] * LIGHT[2]);
  const unlit = SHADES.unlit * Math.max(0, 1 - Math.max(0, facing)) ** 1.5;
  const behind = SHADES.behind * (Math.max(...attention) - (attention[sheet] ?? 1));
  return 1 - (1 - unlit) * (1 - behind);
}

import {
  BufferImageSource,
  type Geometry,
  GlProgram,
  Mesh,
  Shader,
  UniformGroup,
  type WebGLRenderer,
} from 'pixi.js';
import { isSameLayout } from '../../../maze/grids/create-grid.ts';
import type { Grid, Size } from '../../../maze/grids/grid.ts';
import { LOOKS_PER_ROW } from '../../../timeline/board/look.ts';
import { type Color, channels } from '../../colors/color.ts';
import type { Palette } from '../../colors/palette.ts';
import { Tones } from '../../colors/tones.ts';
import { NUMBERS_PER_CORNER } from '../../scene/view.ts';
import type { Pane } from '../surface.ts';
import { corridorOf, shadowOf, threadOf, wallsOf } from '../wall-style.ts';
import { CELL_VERTEX, cellFragment } from './cell-shader.ts';
import { ColorTable, TABLE_SIDE } from './color-table.ts';
import { destroyMesh } from './destroy-mesh.ts';
import { Quads } from './quads.ts';
import { SHAPE_SHADERS } from './shape-shaders.ts';

/** Browsers pass small uploads through a buffer that they reuse, and stall to allocate one for a large upload. */
const LOOKS_PER_UPLOAD = 64 * LOOKS_PER_ROW;

const unit = (color: Color): number[] => channels(color).map((value) => value / 255);

type DataFormat = 'r32uint' | 'rgba32uint' | 'rgba8unorm';

function dataTexture(
  resource: Uint32Array | Uint8Array,
  width: number,
  height: number,
  format: DataFormat,
): BufferImageSource {
  return new BufferImageSource({
    resource,
    width,
    height,
    format,
    scaleMode: 'nearest',
    alphaMode: 'no-premultiply-alpha',
  });
}

function isBlank(looks: Uint32Array, from: number, to: number): boolean {
  for (let cell = from; cell < to; cell++) if (looks[cell] !== 0) return false;
  return true;
}

function shapeTextures(grid: Grid): Record<string, BufferImageSource> {
  const tables = Object.entries(SHAPE_SHADERS[grid.shape].tablesOf?.(grid) ?? {});
  return Object.fromEntries(
    tables.map(([name, words]) => [name, dataTexture(words, words.length / 4, 1, 'rgba32uint')]),
  );
}

/** The cells of one grid in one palette: a board's looks as a texture, and the quadrilaterals that the shader fills. */
export class CellMesh {
  readonly mesh: Mesh<Geometry, Shader>;
  private readonly grid: Grid;
  private readonly isSolid: boolean;
  private readonly quads = new Quads(NUMBERS_PER_CORNER, {
    aPosition: ['float32x2', 0],
    aCell: ['float32x4', 2],
  });
  private readonly looks: BufferImageSource;
  private readonly table: ColorTable;
  private readonly colors: BufferImageSource;
  private readonly textures: BufferImageSource[];
  private readonly settings = new UniformGroup({
    uCanvas: { type: 'vec2<f32>', value: new Float32Array(2) },
    uPane: { type: 'vec4<f32>', value: new Float32Array(4) },
    uShadow: { type: 'vec4<f32>', value: new Float32Array(4) },
    uGrid: { type: 'vec2<f32>', value: new Float32Array(2) },
    uLines: { type: 'vec3<f32>', value: new Float32Array(3) },
    uCorridor: { type: 'vec4<f32>', value: new Float32Array(4) },
    uThread: { type: 'vec4<f32>', value: new Float32Array(4) },
    uWall: { type: 'vec3<f32>', value: new Float32Array(3) },
  });

  constructor(
    renderer: WebGLRenderer,
    { scene: { board }, view: { grid, solid } }: Pane,
    private readonly palette: Palette,
  ) {
    this.grid = grid;
    this.isSolid = solid !== undefined;
    this.looks = dataTexture(board.looks, LOOKS_PER_ROW, board.looks.length / LOOKS_PER_ROW, 'r32uint');
    this.table = new ColorTable(palette);
    this.colors = dataTexture(this.table.bytes, TABLE_SIDE, TABLE_SIDE, 'rgba8unorm');
    // Allocating empty and then filling is several times quicker than allocating with the data.
    for (const texture of [this.looks, this.colors])
      renderer.texture.initSource(Object.assign(texture, { resource: null }));
    this.colors.resource = this.table.bytes;
    const textures = {
      uLooks: this.looks,
      uColors: this.colors,
      ...shapeTextures(grid),
    };
    this.textures = Object.values(textures);
    const fragment = cellFragment(grid.shape, palette.look, this.isSolid);
    const glProgram = GlProgram.from({ vertex: CELL_VERTEX, fragment, preferredFragmentPrecision: 'highp' });
    this.mesh = new Mesh({
      geometry: this.quads.geometry,
      shader: new Shader({ glProgram, resources: { settings: this.settings, ...textures } }),
    });
    this.mesh.blendMode = 'none';
  }

  /** Another board of the same grid can take over the textures, which are slow to allocate. */
  suits({ view: { grid, solid } }: Pane, palette: Palette): boolean {
    return (
      palette === this.palette && isSameLayout(grid, this.grid) && this.isSolid === (solid !== undefined)
    );
  }

  update(pane: Pane, canvas: Size): void {
    const { board } = pane.scene;
    const changes = board.takeChanges();
    const { from = 0, to = 0 } =
      this.looks.resource === board.looks ? (changes ?? {}) : { from: 0, to: board.looks.length };
    // A new texture is blank, and so is nearly all of a maze that has yet to be carved.
    const isNew = !this.looks.resource;
    this.looks.resource = board.looks;
    for (let at = from; at < to; at += LOOKS_PER_UPLOAD) {
      const end = Math.min(to, at + LOOKS_PER_UPLOAD);
      if (!isNew || !isBlank(board.looks, at, end)) this.looks.update(at, end);
    }
    for (const [first, end] of this.table.update(pane)) this.colors.update(first, end);

    const { palette } = this;
    const { view } = pane;
    const corners = view.quads();
    this.mesh.visible = corners.length > 0;
    if (corners.length > 0)
      this.quads.update(corners.length / (4 * NUMBERS_PER_CORNER), () => this.quads.floats.set(corners));

    const [walls, shadow, { x, y, width, height }] = [wallsOf(pane, palette), shadowOf(palette), view.pane];
    const { uniforms } = this.settings;
    uniforms.uCanvas.set([canvas.width, canvas.height]);
    uniforms.uPane.set([x, y, x + width, y + height]);
    uniforms.uShadow.set([...unit(shadow.color), shadow.strength]);
    uniforms.uGrid.set([view.grid.width, view.grid.rowCount]);
    uniforms.uLines.set([view.scale, (walls.width + 1) / 2, walls.opacity]);
    const { core, halfSide, radius, fillet } = corridorOf(pane);
    uniforms.uCorridor.set([core, halfSide, radius, fillet]);
    uniforms.uThread.set([
      ...unit(new Tones(palette, pane.scene.lighting).threadColor),
      threadOf(view).radius,
    ]);
    uniforms.uWall.set(unit(walls.color));
    this.settings.update();
  }

  destroy(): void {
    destroyMesh(this.mesh);
    for (const texture of this.textures) texture.destroy();
  }
}

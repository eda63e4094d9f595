import {
  BufferImageSource,
  Geometry,
  GlProgram,
  Mesh,
  Shader,
  UniformGroup,
  type WebGLRenderer,
} from 'pixi.js';
import type { Grid, Size } from '../../../maze/grids/grid.ts';
import { LOOKS_PER_ROW } from '../../../timeline/board/look.ts';
import { type Color, channels } from '../../colors/color.ts';
import type { Palette } from '../../colors/palette.ts';
import { Tones } from '../../colors/tones.ts';
import type { Scene } from '../../scene/scene.ts';
import type { Pane } from '../surface.ts';
import { corridorOf, threadOf, wallsOf } from '../wall-style.ts';
import { CELL_VERTEX, cellFragment } from './cell-shader.ts';
import { ColorTable, TABLE_SIDE } from './color-table.ts';
import { destroyMesh } from './destroy-mesh.ts';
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

/** The cells of one grid in one palette: a board's looks as a texture, and a rectangle that the shader fills. */
export class CellMesh {
  readonly mesh: Mesh<Geometry, Shader>;
  private readonly grid: Grid;
  private readonly looks: BufferImageSource;
  private readonly table: ColorTable;
  private readonly colors: BufferImageSource;
  private readonly textures: BufferImageSource[];
  private readonly settings = new UniformGroup({
    uOnCanvas: { type: 'vec4<f32>', value: new Float32Array(4) },
    uInDrawing: { type: 'vec4<f32>', value: new Float32Array(4) },
    uGrid: { type: 'vec2<f32>', value: new Float32Array(2) },
    uLines: { type: 'vec3<f32>', value: new Float32Array(3) },
    uCorridor: { type: 'vec4<f32>', value: new Float32Array(4) },
    uThread: { type: 'vec4<f32>', value: new Float32Array(4) },
    uWall: { type: 'vec3<f32>', value: new Float32Array(3) },
  });

  constructor(
    renderer: WebGLRenderer,
    { board, maze: { grid } }: Scene,
    private readonly palette: Palette,
  ) {
    this.grid = grid;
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
    const fragment = cellFragment(grid.shape, palette.look);
    const glProgram = GlProgram.from({ vertex: CELL_VERTEX, fragment, preferredFragmentPrecision: 'highp' });
    this.mesh = new Mesh({
      geometry: new Geometry({
        attributes: { aPosition: [0, 0, 1, 0, 1, 1, 0, 1] },
        indexBuffer: [0, 1, 2, 0, 2, 3],
      }),
      shader: new Shader({ glProgram, resources: { settings: this.settings, ...textures } }),
    });
    this.mesh.blendMode = 'none';
  }

  /** Another board of the same grid can take over the textures, which are slow to allocate. */
  suits({ maze: { grid } }: Scene, palette: Palette): boolean {
    return (
      palette === this.palette &&
      (['shape', 'width', 'height'] as const).every((name) => grid[name] === this.grid[name])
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
    const { x, y, width, height } = view.covered;
    const corners = [
      { x, y },
      { x: x + width, y: y + height },
    ];
    const walls = wallsOf(pane, palette);
    const { uniforms } = this.settings;
    uniforms.uOnCanvas.set(
      corners.flatMap((at) => [(2 * at.x) / canvas.width - 1, 1 - (2 * at.y) / canvas.height]),
    );
    // The nudge gives a pixel that lies exactly between two cells always to the same one.
    uniforms.uInDrawing.set(
      corners.flatMap((at) => Object.values(view.toDrawing({ x: at.x + 0.02, y: at.y + 0.02 }))),
    );
    uniforms.uGrid.set([view.grid.width, view.grid.height]);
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

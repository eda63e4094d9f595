import { type Geometry, GlProgram, Mesh, Shader, UniformGroup } from 'pixi.js';
import type { Size } from '../../../maze/grids/grid.ts';
import type { Stroke } from '../../scene/ink.ts';
import type { Rect } from '../../scene/view.ts';
import { destroyMesh } from './destroy-mesh.ts';
import { Quads } from './quads.ts';

/**
 * A `light` is a glow on a dark ground, and a `shadow` one on a light ground. Each keeps the brighter, or the darker, of
 * its own color and what is there, so that the pieces of one glow do not add up where they meet.
 */
export type StrokeKind = 'line' | 'light' | 'shadow';
const BLEND_MODES = { line: 'normal', light: 'max', shadow: 'min' } as const;

const VERTEX = `#version 300 es
in vec2 aPosition;
in vec4 aShape;
in vec4 aColor;
uniform vec2 uCanvas;
out vec2 vPosition;
out vec4 vShape;
out vec4 vColor;

void main() {
  vPosition = aPosition;
  vShape = aShape;
  vColor = vec4(aColor.bgr * aColor.a, aColor.a);
  gl_Position = vec4((aPosition / uCanvas * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}`;

// vShape: the place along and across the stroke, half its length, and half its width (negative if square).
const fragmentOf = (kind: StrokeKind): string => `#version 300 es
precision highp float;
in vec2 vPosition;
in vec4 vShape;
in vec4 vColor;
uniform vec4 uPane;
out vec4 color;

void main() {
  vec2 beyond = max(abs(vShape.xy) - vec2(vShape.z, 0.0), 0.0);
  float reach = vShape.w < 0.0 ? max(beyond.x, beyond.y) : length(beyond);
  vec2 inPane = step(uPane.xy, vPosition) * step(vPosition, uPane.zw);
  float cover = ${kind === 'line' ? 'clamp(abs(vShape.w) + 0.5 - reach, 0.0, 1.0)' : 'max(1.0 - reach / vShape.w, 0.0)'};
  color = vColor * (cover * ${kind === 'line' ? '' : 'cover * '}inPane.x * inPane.y);
  ${kind === 'shadow' ? 'color += 1.0 - color.a;' : ''}
}`;

const WORDS_PER_CORNER = 7;
const CORNERS = [-1, -1, 1, -1, 1, 1, -1, 1];

/** Draws all the strokes of a pane in one call, with smooth edges that need no multisampling. */
export class StrokeMesh {
  readonly mesh: Mesh<Geometry, Shader>;
  private readonly quads = new Quads(WORDS_PER_CORNER, {
    aPosition: ['float32x2', 0],
    aShape: ['float32x4', 2],
    aColor: ['unorm8x4', 6],
  });
  private readonly settings = new UniformGroup({
    uCanvas: { type: 'vec2<f32>', value: new Float32Array(2) },
    uPane: { type: 'vec4<f32>', value: new Float32Array(4) },
  });

  constructor(readonly kind: StrokeKind) {
    const glProgram = GlProgram.from({
      vertex: VERTEX,
      fragment: fragmentOf(kind),
      preferredFragmentPrecision: 'highp',
    });
    this.mesh = new Mesh({
      geometry: this.quads.geometry,
      shader: new Shader({ glProgram, resources: { settings: this.settings } }),
    });
    this.mesh.blendMode = BLEND_MODES[kind];
  }

  update(strokes: readonly Stroke[], pane: Rect, canvas: Size): void {
    this.mesh.visible = strokes.length > 0;
    if (strokes.length === 0) return;
    this.quads.update(strokes.length, () => {
      const words = new Uint32Array(this.quads.floats.buffer);
      for (let i = 0; i < strokes.length; i++) this.place(strokes[i], words, 4 * WORDS_PER_CORNER * i);
    });
    this.settings.uniforms.uCanvas.set([canvas.width, canvas.height]);
    this.settings.uniforms.uPane.set([pane.x, pane.y, pane.x + pane.width, pane.y + pane.height]);
    this.settings.update();
  }

  destroy(): void {
    destroyMesh(this.mesh);
  }

  private place(
    { x0, y0, x1, y1, width, color, opacity, isSquare }: Stroke,
    words: Uint32Array,
    first: number,
  ): void {
    const { floats } = this.quads;
    const length = Math.sqrt((x1 - x0) ** 2 + (y1 - y0) ** 2);
    const dx = length === 0 ? 1 : (x1 - x0) / length;
    const dy = length === 0 ? 0 : (y1 - y0) / length;
    const margin = width / 2 + 1;
    for (let corner = 0, at = first; corner < 8; corner += 2, at += WORDS_PER_CORNER) {
      const along = CORNERS[corner] * (length / 2 + margin);
      const across = CORNERS[corner + 1] * margin;
      floats[at] = (x0 + x1) / 2 + dx * along - dy * across;
      floats[at + 1] = (y0 + y1) / 2 + dy * along + dx * across;
      floats[at + 2] = along;
      floats[at + 3] = across;
      floats[at + 4] = length / 2;
      floats[at + 5] = isSquare ? -width / 2 : width / 2;
      words[at + 6] = (Math.round(255 * opacity) << 24) | color;
    }
  }
}

import type { Shape } from '../../../maze/grids/grid.ts';
import { descriptorOf } from '../../../maze/grids/shapes.ts';
import { ABSENT_GROUND, CLEAR_CORNERS, GROUND, LOOKS_PER_ROW, MARK } from '../../../timeline/board/look.ts';
import type { Look } from '../../colors/palette.ts';
import { CORNER_COVER } from '../wall-style.ts';
import { TABLE_SIDE } from './color-table.ts';
import { SHAPE_SHADERS } from './shape-shaders.ts';

/*
 * The cells are one rectangle, or a few, or the patches of a solid. This shader draws those, so a frame costs by pixels and not by cells.
 * Each pixel finds its cell and draws only that cell's half of each wall.
 * Software renderers run every line for every pixel, so every line counts.
 */

export const CELL_VERTEX = `#version 300 es
in vec2 aPosition;
in vec4 aCell;
uniform vec2 uCanvas;
out vec2 vPosition;
// The point in the drawing, the shade, and the pixels to a cell.
out vec4 vCell;

void main() {
  vPosition = aPosition;
  vCell = aCell;
  gl_Position = vec4((aPosition / uCanvas * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}`;

/** What the shapes' own functions are made of. `Corridor` in wall-style.ts explains the measures. */
const HELPERS = `
#define CORE uCorridor.x
#define HALF_SIDE uCorridor.y
#define ROUNDING uCorridor.z
#define FILLET uCorridor.w

// This flag is 1 inside the grid and 0 outside.
float inGrid = 1.0;

int cellAt(vec2 place) {
  vec2 clamped = clamp(place, vec2(0.0), uGrid - 1.0);
  inGrid = float(clamped == place);
  return int(clamped.y * uGrid.x + clamped.x);
}

// Moves the open sides out of reach.
vec4 away(uint open, uvec4 sides) {
  return vec4(ivec4(open & sides)) * 9.0;
}

float least(vec4 values) {
  vec2 pair = min(values.xy, values.zw);
  return min(pair.x, pair.y);
}

// The distance to a box, from how far a point lies beyond two of its sides. It is negative inside.
float toBox(vec2 beyond) {
  return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
}

// A pixel's distances to the corridor's edge and to its middle line, and whether its nearest corner is clear.
struct Spot { float toEdge; float toThread; bool isClear; };

Spot spotOf(uint look, uint corner, float toCore, vec2 toArms, float toThread) {
  float toEitherArm = FILLET - toBox(FILLET + ROUNDING - toArms);
  return Spot(min(toCore - ROUNDING, toEitherArm), toThread, (look >> ${CLEAR_CORNERS.shift} & corner) != 0u);
}

// The spot of a pixel near the corner between two sides of a regular cell. For each side it is given how far the pixel
// lies toward that side and along it, and in \`nearer\` the same again for the nearer of the two.
Spot atCorner(uint look, uvec2 sides, uint corner, vec2 first, vec2 second, vec2 nearer) {
  vec2 shut = vec2(equal(look & sides, uvec2(0u))) * 9.0;
  vec2 toward = vec2(first.x, second.x);
  vec2 aside = vec2(first.y, second.y) + shut;
  vec2 toArms = max(aside - HALF_SIDE, CORE + ROUNDING - toward);
  float toThread = min(min(aside.x, aside.y), max(nearer.x, nearer.y));
  return spotOf(look, corner, toBox(nearer - uCorridor.xy), toArms, toThread);
}`;

// The ramps at edges are slightly steep, so that an edge on whole pixels leaves no trace in the ones beside it.
const FINISHES: Readonly<Record<Look, string>> = {
  lines: `
  float cover = clamp((lines.y - toWall(look) * lines.x) * 1.08 - 0.04, 0.0, 1.0);
  color = vec4(mix(tone.rgb, uWall, cover * tone.a), 1.0);`,
  corridors: `
  Spot spot = toCorridor(look);
  vec2 outside = clamp(vec2(spot.toEdge, spot.toThread - uThread.w) * (1.08 * lines.x) + 0.5, 0.0, 1.0);
  float thread = look >> ${CLEAR_CORNERS.shift} == 0u ? tone.a * (1.0 - outside.y) : 0.0;
  float wall = look >= ${ABSENT_GROUND << GROUND.shift}u && look >> ${CLEAR_CORNERS.shift} == 0u ? 0.0 : lines.z * (spot.isClear ? ${(1 - CORNER_COVER).toFixed(2)} : 1.0);
  color = vec4(mix(mix(tone.rgb, uThread.rgb, thread * lines.z), uWall, outside.x * wall), 1.0);`,
};

// A solid is not cut to its pane beforehand. Where it turns away from the viewer, its lines narrow with its cells.
const SOLID = {
  before: `
  if (any(lessThan(vPosition, uPane.xy)) || any(greaterThan(vPosition, uPane.zw))) discard;
  lines.xy = vec2(vCell.w, (lines.y - 0.5) * vCell.w / lines.x + 0.5);`,
  after: 'color.rgb = mix(color.rgb, uShadow.rgb, vCell.z * uShadow.a);',
};

export const cellFragment = (shape: Shape, look: Look, isSolid: boolean): string => `#version 300 es
precision highp float;
precision highp int;
in vec2 vPosition;
in vec4 vCell;
out vec4 color;
uniform vec4 uPane;
uniform vec4 uShadow;
uniform highp usampler2D uLooks;
uniform sampler2D uColors;
uniform vec2 uGrid;
// Pixels per cell, the reach of a line in pixels, and the opacity of the gaps between corridors.
uniform vec3 uLines;
uniform vec3 uWall;
uniform vec4 uCorridor;
// The thread's color and radius.
uniform vec4 uThread;
${HELPERS}
${SHAPE_SHADERS[shape].source}

void main() {
  vec3 lines = uLines;
  ${isSolid ? SOLID.before : ''}
  int cell = locate(vCell.xy);
  uint look = texelFetch(uLooks, ivec2(cell & ${LOOKS_PER_ROW - 1}, cell >> ${Math.log2(LOOKS_PER_ROW)}), 0).r;
  ${descriptorOf({ shape }).outline === 'rectangle' && look === 'lines' ? '' : `look = inGrid > 0.0 ? look : ${ABSENT_GROUND << GROUND.shift}u;`}
  vec4 tone = texelFetch(uColors, ivec2(uvec2(look >> ${MARK.shift}, look >> ${MARK.shift + Math.log2(TABLE_SIDE)}) & ${TABLE_SIDE - 1}u), 0);
  ${FINISHES[look]}
  ${isSolid ? SOLID.after : ''}
}`;

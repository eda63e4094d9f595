import type { Grid, Shape } from '../../../maze/grids/grid.ts';
import { DESCRIPTORS } from '../../../maze/grids/shapes.ts';
import { ABSENT_GROUND, GROUND, LOOKS_PER_ROW, MARK, TINT } from '../../../timeline/board/look.ts';

/*
 * The cells are one rectangle, and this shader draws it, so a frame costs by pixels and not by cells.
 * Each pixel finds its cell and draws only that cell's half of each wall.
 *
 * A shape supplies two functions, which mirror its grid in src/maze/grids:
 *   int locate(vec2 point)         the cell, or outside the grid any cell; it leaves what it learned in globals
 *   float toWall(uint open)        the distance to the cell's nearest shut side or corner post
 * Software renderers run every line for every pixel, so every line counts.
 */

const SQUARE = `
vec2 inCell;

int locate(vec2 point) {
  inCell = fract(point);
  return cellAt(floor(point));
}

float toWall(uint open) {
  vec4 toSide = vec4(inCell.y, 1.0 - inCell, inCell.x);
  vec2 toPost = min(toSide.xy, toSide.zw);
  return min(least(toSide + away(open, uvec4(1, 2, 4, 8))), max(toPost.x, toPost.y));
}`;

const HEX = `
const float RADIUS = 0.57735027;
const float PITCH = 0.8660254;
vec2 fromCenter;

int locate(vec2 point) {
  float above = floor((point.y - RADIUS) / PITCH);
  vec2 rows = above + vec2(0.0, 1.0);
  vec2 shifted = point.x - fract(rows * 0.5);
  vec2 dx = fract(shifted) - 0.5;
  vec2 dy = point.y - RADIUS - rows * PITCH;
  vec2 squared = dx * dx + dy * dy;
  vec4 nearest = squared.x <= squared.y ? vec4(dx.x, dy.x, shifted.x, rows.x) : vec4(dx.y, dy.y, shifted.y, rows.y);
  fromCenter = nearest.xy;
  return cellAt(floor(nearest.zw));
}

float toWall(uint open) {
  vec3 along = fromCenter.x * vec3(0.5, 1.0, 0.5) + fromCenter.y * vec3(-PITCH, 0.0, PITCH);
  vec3 toSide = min(0.5 - along + away(open, uvec4(1, 2, 4, 0)).xyz, 0.5 + along + away(open, uvec4(8, 16, 32, 0)).xyz);
  vec2 folded = abs(fromCenter);
  float toPost = min(distance(folded, vec2(0.0, RADIUS)), distance(folded, vec2(0.5, RADIUS * 0.5)));
  return least(vec4(toSide, toPost));
}`;

const TRIANGLE = `
const float HALF_BASE = 0.8660254;
const float PITCH = 1.5;
// The point's offset from the center, flipped for a triangle that points down so that its base is always
// below.
vec2 fromCenter;

int locate(vec2 point) {
  vec2 scaled = point / vec2(HALF_BASE, PITCH);
  vec2 strip = floor(scaled);
  vec2 inStrip = scaled - strip;
  float slant = mix(1.0 - inStrip.y, inStrip.y, mod(strip.x + strip.y, 2.0));
  float column = strip.x - 1.0 + step(slant, inStrip.x);
  float depth = mix(inStrip.y, 1.0 - inStrip.y, mod(column + strip.y, 2.0));
  fromCenter = vec2(point.x - (column + 1.0) * HALF_BASE, depth * PITCH - 1.0);
  return cellAt(vec2(column, strip.y));
}

float toWall(uint open) {
  vec3 along = fromCenter.x * vec3(0.0, HALF_BASE, -HALF_BASE) + fromCenter.y * vec3(1.0, -0.5, -0.5);
  vec2 folded = vec2(abs(fromCenter.x), fromCenter.y);
  float toPost = min(distance(folded, vec2(0.0, -1.0)), distance(folded, vec2(HALF_BASE, 0.5)));
  return least(vec4(0.5 - along + away(open, uvec4(5, 2, 8, 0)).xyz, toPost));
}`;

const POLAR = `
uniform highp usampler2D uRings;
const float TURN = 6.28318531;
float ring;
// The point's position as shares of the cell, clockwise and outward.
vec2 inCell;
float cellWidth;
bool splits;

// The built-in atan is too rough to tell apart the thousands of cells in an outer ring.
float turnsFromTop(vec2 offset) {
  vec2 size = abs(offset);
  float t = min(size.x, size.y) / max(max(size.x, size.y), 1e-9);
  float s = t * t;
  float angle = t * (0.99999933 + s * (-0.33329856 + s * (0.19946536 + s * (-0.13908534
    + s * (0.09642004 + s * (-0.05590989 + s * (0.02186123 - s * 0.00405406)))))));
  float turns = angle / TURN;
  turns = size.x > size.y ? 0.25 - turns : turns;
  turns = offset.y > 0.0 ? 0.5 - turns : turns;
  return offset.x < 0.0 ? 1.0 - turns : turns;
}

int locate(vec2 point) {
  vec2 offset = point - (uGrid.y - 0.5);
  float radius = length(offset);
  ring = floor(radius + 0.5);
  // A ring's first cell, and how many sides its cells and those of the next ring divide the circle into.
  uvec4 facts = texelFetch(uRings, ivec2(min(ring, uGrid.y - 1.0), 0), 0);
  float around = min(turnsFromTop(offset), 0.9999999) * float(facts.y);
  inCell = vec2(fract(around), radius + 0.5 - ring);
  cellWidth = TURN * radius / float(facts.y);
  splits = facts.z > facts.y;
  int cell = int(facts.x) + int(around);
  // The center cell is treated as six slices, and remembers which one the point is in.
  ring = ring == 0.0 ? -floor(around) : ring;
  inGrid = float(ring < uGrid.y);
  return cell * int(ring > 0.0);
}

float toWall(uint open) {
  bool isCenter = ring <= 0.0;
  uint outward = 1u << (isCenter ? uint(-ring) : uint(splits && inCell.x > 0.5));
  vec4 toSide = vec4(1.0 - inCell.y, (1.0 - inCell.x) * cellWidth, inCell.y, inCell.x * cellWidth);
  float toSpoke = min(toSide.y, toSide.w);
  float toOuterSpoke = splits ? min(toSpoke, abs(inCell.x - 0.5) * cellWidth) : toSpoke;
  float toPost = min(length(vec2(toSide.x, toOuterSpoke)), length(vec2(toSide.z, toSpoke)));
  vec4 toShut = toSide + away(open, uvec4(outward, 4, 8, 16));
  return min(isCenter ? toShut.x : least(toShut), toPost);
}`;

function ringTable(grid: Grid): Uint32Array {
  const slices = (ring: number): number => (ring === 0 ? 6 : grid.rowStart(ring + 1) - grid.rowStart(ring));
  const facts = new Uint32Array(4 * grid.height);
  for (let ring = 0; ring < grid.height; ring++) {
    facts.set([grid.rowStart(ring), slices(ring), slices(Math.min(ring + 1, grid.height - 1))], 4 * ring);
  }
  return facts;
}

interface ShapeShader {
  /** The GLSL of `locate` and `toWall`. */
  readonly source: string;
  /** Makes the lookup tables that the source reads, under their uniforms' names. An entry has four words. */
  tablesOf?(grid: Grid): Readonly<Record<string, Uint32Array>>;
}

export const SHAPE_SHADERS: Readonly<Record<Shape, ShapeShader>> = {
  square: { source: SQUARE },
  hex: { source: HEX },
  triangle: { source: TRIANGLE },
  polar: { source: POLAR, tablesOf: (grid) => ({ uRings: ringTable(grid) }) },
};

export const CELL_VERTEX = `#version 300 es
in vec2 aPosition;
uniform vec4 uOnCanvas;
uniform vec4 uInDrawing;
out vec2 vPoint;

void main() {
  vPoint = mix(uInDrawing.xy, uInDrawing.zw, aPosition);
  gl_Position = vec4(mix(uOnCanvas.xy, uOnCanvas.zw, aPosition), 0.0, 1.0);
}`;

export const cellFragment = (shape: Shape): string => `#version 300 es
precision highp float;
precision highp int;
in vec2 vPoint;
out vec4 color;
uniform highp usampler2D uLooks;
uniform sampler2D uColors;
uniform vec2 uGrid;
// Pixels per cell, and the reach of a wall in pixels.
uniform vec2 uLines;
uniform vec3 uWall;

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
${SHAPE_SHADERS[shape].source}

void main() {
  int cell = locate(vPoint);
  uint look = texelFetch(uLooks, ivec2(cell & ${LOOKS_PER_ROW - 1}, cell >> ${Math.log2(LOOKS_PER_ROW)}), 0).r;
  ${DESCRIPTORS[shape].outline === 'rectangle' ? '' : `look |= uint(int(1.0 - inGrid) * ${ABSENT_GROUND << GROUND.shift});`}
  vec4 tone = texelFetch(uColors, ivec2((look >> ${MARK.shift}) & 255u, (look >> ${TINT.shift}) & 255u), 0);
  // The ramp is slightly steep, so that a wall on whole pixels leaves no trace in the ones beside it.
  float cover = clamp((uLines.y - toWall(look) * uLines.x) * 1.08 - 0.04, 0.0, 1.0);
  color = vec4(mix(tone.rgb, uWall, cover * tone.a), 1.0);
}`;

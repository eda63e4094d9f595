import type { Grid, Shape } from '../../../maze/grids/grid.ts';

/*
 * A shape supplies the cell shader with three functions, which mirror its grid in src/maze/grids:
 *   int locate(vec2 point)         the cell, or outside the grid any cell; it leaves what it learned in globals
 *   float toWall(uint open)        for lines: the distance to the cell's nearest shut side or corner post
 *   Spot toCorridor(uint look)     for corridors: what `stencils.ts` draws as polygons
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
}

Spot toCorridor(uint look) {
  vec2 folded = abs(inCell - 0.5);
  bvec2 isPast = greaterThan(inCell, vec2(0.5));
  uvec2 sides = uvec2(isPast.x ? 2u : 8u, isPast.y ? 4u : 1u);
  return atCorner(look, sides, isPast.x == isPast.y ? sides.x : sides.y, folded, folded.yx, folded);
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
}

Spot toCorridor(uint look) {
  vec2 folded = abs(fromCenter);
  bvec2 isPast = greaterThan(fromCenter, vec2(0.0));
  float aside = dot(folded, vec2(PITCH, -0.5));
  bool isAtTip = aside < 0.0;
  vec2 slanted = vec2(dot(folded, vec2(0.5, PITCH)), abs(aside));
  vec2 other = isAtTip ? vec2(dot(folded, vec2(-0.5, PITCH)), dot(folded, vec2(PITCH, 0.5))) : folded;
  uvec2 pair = isPast.y ? uvec2(4u, 8u) : uvec2(1u, 32u);
  pair = isPast.x ? pair : pair.yx;
  uvec2 sides = uvec2(pair.x, isAtTip ? pair.y : isPast.x ? 2u : 16u);
  uint corner = (isPast.x == isPast.y) == isAtTip ? sides.x : sides.y;
  Spot spot = atCorner(look, sides, corner, slanted, other, slanted.x > other.x ? slanted : other);
  // A hexagon's sides are so short that the arm through a third one can reach the pixel too.
  bool isLevel = other.x > slanted.x;
  uint third = isAtTip ? (isPast.x ? 2u : 16u) : isLevel ? (isPast.x ? 5u : 40u) ^ pair.x : pair.y;
  float offThird = isAtTip ? folded.y : dot(folded, vec2(PITCH, 0.5));
  spot.toEdge = min(spot.toEdge, (look & third) == 0u ? 9.0 : offThird - HALF_SIDE - ROUNDING);
  return spot;
}`;

const TRIANGLE = `
const float HALF_BASE = 0.8660254;
const float PITCH = 1.5;
// The point's offset from the center, flipped for a triangle that points down so that its base is always
// below.
vec2 fromCenter;
float pointsDown;

int locate(vec2 point) {
  vec2 scaled = point / vec2(HALF_BASE, PITCH);
  vec2 strip = floor(scaled);
  vec2 inStrip = scaled - strip;
  float slant = mix(1.0 - inStrip.y, inStrip.y, mod(strip.x + strip.y, 2.0));
  float column = strip.x - 1.0 + step(slant, inStrip.x);
  pointsDown = mod(column + strip.y, 2.0);
  float depth = mix(inStrip.y, 1.0 - inStrip.y, pointsDown);
  fromCenter = vec2(point.x - (column + 1.0) * HALF_BASE, depth * PITCH - 1.0);
  return cellAt(vec2(column, strip.y));
}

float toWall(uint open) {
  vec3 along = fromCenter.x * vec3(0.0, HALF_BASE, -HALF_BASE) + fromCenter.y * vec3(1.0, -0.5, -0.5);
  vec2 folded = vec2(abs(fromCenter.x), fromCenter.y);
  float toPost = min(distance(folded, vec2(0.0, -1.0)), distance(folded, vec2(HALF_BASE, 0.5)));
  return least(vec4(0.5 - along + away(open, uvec4(5, 2, 8, 0)).xyz, toPost));
}

Spot toCorridor(uint look) {
  vec2 folded = vec2(abs(fromCenter.x), fromCenter.y);
  bool isRight = fromCenter.x > 0.0;
  float aside = dot(folded, vec2(0.5, HALF_BASE));
  bool isAtTip = aside < 0.0;
  vec2 slanted = vec2(dot(folded, vec2(HALF_BASE, -0.5)), abs(aside));
  vec2 other = isAtTip ? vec2(dot(folded, vec2(-HALF_BASE, -0.5)), dot(folded, vec2(0.5, -HALF_BASE))) : folded.yx;
  uvec2 sides = uvec2(isRight ? 2u : 8u, !isAtTip ? 5u : isRight ? 8u : 2u);
  uint corner = (isRight == (pointsDown > 0.5)) == isAtTip ? sides.x : sides.y;
  return atCorner(look, sides, corner, slanted, other, slanted.x > other.x ? slanted : other);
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
}

float coreAlongRing(float width) {
  return max(0.0, CORE + (width * 0.5 - 0.5) * min(1.0, 4.0 * CORE));
}

Spot toCorridor(uint look) {
  bool isCenter = ring <= 0.0;
  bool isClockwise = inCell.x > 0.5;
  bool isOuter = inCell.y > 0.5;
  vec2 folded = abs(inCell - 0.5) * vec2(cellWidth, 1.0);
  uint outward = 1u << (isCenter ? uint(-ring) : uint(splits && isClockwise));
  // Where the next ring splits, each half of the cell has its own way outward.
  bool isForked = splits && isOuter;
  float fork = cellWidth * 0.25;
  float core = coreAlongRing(cellWidth);
  float halfCore = coreAlongRing(cellWidth * 0.5);
  float reach = splits && (look & outward) != 0u ? max(core, fork + halfCore) : core;
  float offSpoke = abs(folded.x - (isForked ? fork : 0.0));
  bool hasSpoke = (look & (isOuter ? outward : 8u)) != 0u;
  bool isInFork = splits && (look & outward) != 0u && folded.x < fork;
  bool hasArc = !isCenter && ((look & (isClockwise ? 4u : 16u)) != 0u || isInFork);
  vec2 toArms = vec2(hasArc ? folded.y - CORE : 9.0, hasSpoke ? offSpoke - (isForked ? halfCore : core) : 9.0);
  uint before = isCenter ? (outward >> 1 | outward << 5) & 63u : 16u;
  uint corner = !isOuter ? (isClockwise ? 4u : 8u) : isForked && folded.x < fork ? 1u : isClockwise ? outward : before;
  float toCore = toBox(vec2(isCenter ? -9.0 : folded.x - reach, folded.y - CORE));
  float toMiddle = isCenter ? folded.y : length(folded);
  return spotOf(look, corner, toCore, toArms, min(hasSpoke ? offSpoke : toMiddle, hasArc ? folded.y : 9.0));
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
  /** The GLSL of the three functions. */
  readonly source: string;
  /** Makes the lookup tables that the source reads, under their uniforms' names. An entry has four words. */
  tablesOf?(grid: Grid): Readonly<Record<string, Uint32Array>>;
}

export const SHAPE_SHADERS: Readonly<Record<Shape, ShapeShader>> = {
  square: { source: SQUARE },
  cube: { source: SQUARE },
  sphere: { source: SQUARE },
  hex: { source: HEX },
  triangle: { source: TRIANGLE },
  polar: { source: POLAR, tablesOf: (grid) => ({ uRings: ringTable(grid) }) },
};

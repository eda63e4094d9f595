import { cheapestRoute } from '../../algorithms/solving.ts';
import { crossingAbove } from '../../maze/crossings.ts';
import { type Cell, distanceBetween, type Grid, NONE, type Point, type Size } from '../../maze/grids/grid.ts';
import { ABSENT, MAX_COST, type Maze, type Opening, SOLID } from '../../maze/maze.ts';
import type { ExportOptions } from '../common/export-options.ts';
import { bridgeShadows, HALF_RIBBON, ribbonEdges, ribbonGaps } from './ribbons.ts';
import { creasesOf, floorNumbers, linkMarks, tabDepth, tabsOf } from './space-marks.ts';
import { runs, wallLines } from './wall-lines.ts';

/** Shapes of one color, measured in cells: lines if the layer has a `width`, and filled polygons if not. */
export interface Layer {
  readonly name:
    | 'terrain'
    | 'blocks'
    | 'walls'
    | 'outline'
    | 'gaps'
    | 'shadows'
    | 'route'
    | 'ends'
    | 'stars'
    | 'tabs'
    | 'creases'
    | 'links'
    | 'floors';
  readonly color: string;
  readonly opacity?: number;
  readonly width?: number;
  readonly hasSquareEnds?: boolean;
  /** True if the layer's polygons overlap; those of other layers only abut. */
  readonly overlaps?: boolean;
  /** The shapes can be iterated only once. */
  readonly shapes: Iterable<readonly Point[]>;
}

export interface Style extends Pick<ExportOptions, 'route' | 'walls' | 'ink'> {
  /** No line is thinner than this share of a cell. */
  readonly thinnest?: number;
}

const ROUTE_COLOR = '#e5484d';
/** The margin in cells, which leaves room for the arrows at the openings. */
const MARGIN = 1.25;

export const marginFor = ({ grid }: Maze): number => Math.max(MARGIN, tabDepth(grid) + 0.25);

/** The size of a maze's drawing with its margin. */
export const sizeOf = (maze: Maze, margin = marginFor(maze)): Size => ({
  width: maze.grid.extent.width + 2 * margin,
  height: maze.grid.extent.height + 2 * margin,
});

/** What SVG, PNG and PDF all draw, from the bottom up. */
export function layersOf(maze: Maze, { route, walls, ink, thinnest = 0 }: Style, margin = MARGIN): Layer[] {
  const { costs } = maze;
  const terrain = [...new Set(costs)]
    .filter((cost) => cost > 1)
    .map(
      (cost): Layer => ({
        name: 'terrain',
        color: ink,
        opacity: 0.05 + (0.25 * cost) / MAX_COST,
        shapes: areasOf(maze, (cell) => maze.isFloor(cell) && maze.costOf(cell) === cost),
      }),
    );
  const blocks: Layer = {
    name: 'blocks',
    color: ink,
    shapes: areasOf(maze, (cell) => maze.ground[cell] === SOLID),
  };
  const line: Layer = {
    name: 'route',
    color: ROUTE_COLOR,
    width: 0.26 * (1 - walls),
    shapes: route ? routeLines(maze) : [],
  };
  // The outline is heavier, so that the shape stands out and its holes are not taken for passages.
  const outline: Layer = {
    name: 'outline',
    color: ink,
    width: Math.max(walls, Math.min(3 * walls, 0.34)),
    hasSquareEnds: maze.grid.descriptor.hasSquareCells,
    shapes: wallLines(maze, 'border'),
  };
  const thin: Layer = {
    name: 'walls',
    color: ink,
    width: walls,
    hasSquareEnds: maze.grid.descriptor.hasSquareCells,
    shapes: wallLines(maze),
  };
  const { arrows, marks } = endShapes(maze, 0.3 * (1 - walls), Math.min(1, margin / MARGIN), thinnest);
  const woven = (): Layer[] => [
    { name: 'gaps', color: ink, opacity: 0.42, overlaps: true, shapes: ribbonGaps(maze) },
    { name: 'shadows', color: ink, opacity: 0.16, shapes: bridgeShadows(maze) },
    { ...thin, width: Math.min(0.6 * walls, 0.15), shapes: ribbonEdges(maze) },
  ];
  // A dungeon's absent cells are drawn as rock, and not as holes in an outline.
  const isDungeon = maze.rooms.length > 0;
  const rock: Layer = { ...blocks, opacity: 0.45, shapes: areasOf(maze, (cell) => !maze.has(cell)) };
  const { grid } = maze;
  const inSpace = (...only: Layer[]): Layer[] => (grid.descriptor.isSpace ? only : []);
  const layers: Layer[] = [
    ...inSpace(
      { name: 'tabs', color: ink, opacity: 0.08, shapes: tabsOf(grid) },
      { name: 'creases', color: ink, opacity: 0.25, width: 0.03, shapes: creasesOf(grid) },
    ),
    ...terrain,
    ...(maze.kind === 'blocks' ? [blocks] : isDungeon ? [rock] : []),
    ...(maze.grid.bridges ? woven() : [thin]),
    ...(maze.kind === 'walls' && !isDungeon && !maze.grid.bridges && maze.ground.includes(ABSENT)
      ? [outline]
      : []),
    ...(route ? [line] : []),
    ...inSpace(
      { name: 'links', color: ink, width: 0.055, shapes: linkMarks(maze) },
      { name: 'floors', color: ink, width: 0.13, shapes: floorNumbers(grid) },
    ),
    { name: 'ends', color: ink, shapes: [...arrows, ...marks] },
  ];
  return layers.map((layer) => (layer.width ? { ...layer, width: Math.max(layer.width, thinnest) } : layer));
}

/** On a square grid, cells side by side make one rectangle. */
function* areasOf(maze: Maze, holds: (cell: Cell) => boolean): Generator<Point[]> {
  const { grid, width, height } = maze;
  if (!grid.descriptor.isSquareLattice) {
    for (let cell = 0; cell < maze.cellCount; cell++) if (holds(cell)) yield grid.polygon(cell);
    return;
  }
  for (let y = 0; y < height; y++) {
    for (const [left, right] of runs(width, (x) => holds(y * width + x)))
      yield rectangle(left, y, right, y + 1);
  }
}

const rectangle = (left: number, top: number, right: number, bottom: number): Point[] => [
  { x: left, y: top },
  { x: right, y: top },
  { x: right, y: bottom },
  { x: left, y: bottom },
];

const openingAt = (maze: Maze, cell: Cell): Opening | undefined =>
  maze.openings.find((each) => each.cell === cell);

/**
 * The route's lines, from gap to gap where there are gaps. In rings the route bends through each doorway, so
 * as not to cut a wall.
 */
function routeLines(maze: Maze): Point[][] {
  const { grid } = maze;
  const path = cheapestRoute(maze).run().path;
  const doorway = (opening: Opening | undefined): Point[] =>
    opening ? [grid.sideMiddle(opening.cell, opening.side)] : [];
  const mouths = new Set<Point>();
  const breakBetween = (from: Cell | undefined, to: Cell): Point[] => {
    const found = from === undefined ? [] : mouthsBetween(grid, from, to);
    for (const mouth of found) mouths.add(mouth);
    return found;
  };
  const { hasRings } = grid.descriptor;
  const points = path.flatMap((cell, i) => {
    const bends = hasRings && i > 0;
    return [
      ...doorway(bends ? { cell, side: grid.sideToward(cell, path[i - 1]) } : undefined),
      ...breakBetween(path[i - 1], cell),
      grid.center(cell),
    ];
  });
  if (points.length === 0) return [];
  const whole = [
    ...doorway(openingAt(maze, path[0])),
    ...points,
    ...doorway(openingAt(maze, path[path.length - 1])),
  ];
  const isTurn = (at: Point, i: number): boolean => {
    const [before, after] = [whole[i - 1], whole[i + 1]];
    return (
      mouths.has(at) ||
      !before ||
      !after ||
      Math.abs((at.x - before.x) * (after.y - at.y) - (at.y - before.y) * (after.x - at.x)) > 1e-6
    );
  };
  // The line breaks off at the first mouth of each tunnel or link, and goes on from the second.
  const lines: Point[][] = [[]];
  let isUnder = false;
  for (const point of whole.filter(isTurn)) {
    if (isUnder) lines.push([]);
    lines[lines.length - 1].push(point);
    isUnder = mouths.has(point) && !isUnder;
  }
  return lines;
}

/** Where a move goes out of sight and where it comes back, if it takes a tunnel, a seam or a stair. */
function mouthsBetween(grid: Grid, from: Cell, to: Cell): Point[] {
  if (grid.isLink(from, to))
    return [grid.sideMiddle(from, grid.sideFacing(from, to)), grid.sideMiddle(to, grid.sideFacing(to, from))];
  if (crossingAbove(grid, from, to) === NONE) return [];
  const [a, b] = [grid.center(from), grid.center(to)];
  return [0.42 - HALF_RIBBON / 2, 0.58 + HALF_RIBBON / 2].map((share) => ({
    x: a.x + (b.x - a.x) * share,
    y: a.y + (b.y - a.y) * share,
  }));
}

/** An arrow at each end that has an opening. Otherwise the start is a disc and a goal is a square. */
function endShapes(
  maze: Maze,
  radius: number,
  arrowSize: number,
  thinnest: number,
): { arrows: Point[][]; marks: Point[][] } {
  const { grid } = maze;
  const [arrows, marks]: Point[][][] = [[], []];
  const openings = new Map(maze.openings.map((opening) => [opening.cell, opening]));
  for (const cell of [maze.start, ...maze.goals]) {
    const { x, y } = grid.center(cell);
    const opening = openings.get(cell);
    const isStart = cell === maze.start;
    const corner = (_: unknown, i: number): Point => ({
      x: x + radius * Math.cos((i * Math.PI) / 12),
      y: y + radius * Math.sin((i * Math.PI) / 12),
    });
    const half = 0.9 * radius;
    if (opening)
      arrows.push(arrow({ x, y }, grid.sideMiddle(cell, opening.side), isStart, arrowSize, thinnest));
    else
      marks.push(
        isStart ? Array.from({ length: 24 }, corner) : rectangle(x - half, y - half, x + half, y + half),
      );
  }
  return { arrows, marks };
}

function arrow(center: Point, gap: Point, pointsIn: boolean, size: number, thinnest: number): Point[] {
  const reach = distanceBetween(gap, center) / size;
  const out = { x: (gap.x - center.x) / reach, y: (gap.y - center.y) / reach };
  const shaft = Math.max(0.07, thinnest / size / 2);
  // These points are one side of an arrow from its tip back, as lengths along it and to the side.
  const half = [
    [0, 0],
    [0.42, shaft + 0.2],
    [0.42, shaft],
    [0.85, shaft],
  ];
  return [...half, ...half.map(([back, aside]) => [back, -aside]).reverse()].map(([back, aside]) => {
    const away = pointsIn ? 0.25 + back : 1.1 - back;
    return { x: gap.x + out.x * away - out.y * aside, y: gap.y + out.y * away + out.x * aside };
  });
}

export const channelsOf = (color: string): number[] =>
  [1, 3, 5].map((at) => Number.parseInt(color.slice(at, at + 2), 16));

/** Three decimals are finer than any printer. */
export const rounded = (value: number): number => Math.round(value * 1000) / 1000;

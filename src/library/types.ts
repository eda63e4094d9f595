import type { GENERATOR_DIALS, GeneratorId, SOLVER_DIALS, SolverId } from '../algorithms/catalogue.ts';
import type { Guarantee } from '../algorithms/common/algorithm.ts';
import type { ValuesOf } from '../algorithms/common/options.ts';
import type { Cell, Shape, Wrap } from '../maze/grids/grid.ts';

/**
 * Cells are numbered row by row from 0. On all but polar grids, cell = (z * height + y) * width + x, where z is the
 * floor, or the face of a cube or sphere, and otherwise 0.
 */
export interface Maze {
  readonly shape: Shape;
  /** The number of cells in the longest row. */
  readonly width: number;
  /** The number of rows on one floor or face. */
  readonly height: number;
  readonly floors: number;
  readonly wrap: Wrap;
  readonly cellCount: number;
  readonly start: Cell;
  readonly goals: readonly Cell[];
  /** The cells one move away, without diagonals. Empty for a solid or masked cell. */
  passages(cell: Cell): Cell[];
}

/** A recipe may also set the dials of its generator. Those of other generators have no effect. */
export interface Recipe extends Partial<ValuesOf<typeof GENERATOR_DIALS>> {
  readonly algorithm?: GeneratorId | (string & {});
  readonly shape?: Shape;
  /** The number of columns, which a polar grid, a cube and a sphere ignore. */
  readonly width?: number;
  /** The number of rows, of rings on a polar grid, or of cells along an edge of a cube's or sphere's face. */
  readonly height?: number;
  /** The number of floors of a square grid, from 1 to 8. */
  readonly floors?: number;
  /** Joins a square grid's left edge to its right, and on a torus also its top to its bottom. */
  readonly wrap?: Wrap;
  /** The same seed always gives the same maze. */
  readonly seed?: string | number;
  /** The share of dead ends to open, from 0 to 1. */
  readonly loops?: number;
  /** The share of cells that cost more than 1 to enter, from 0 to 1. */
  readonly costs?: number;
  readonly ends?: 'corners' | 'farthest' | 'center';
  /** Rows of `#` (inside) and `.` (outside), or the `mask` of a link. */
  readonly mask?: string | readonly string[];
  /** The number of crossings on a square grid, as a share of the most that fit, from 0 to 1. */
  readonly weave?: number;
  /** The difficulty, from 1 for the easiest of many mazes from this seed to 5 for the hardest. */
  readonly difficulty?: number;
}

export type Segment = [x1: number, y1: number, x2: number, y2: number];

export interface Geometry {
  /** The size of the whole flat drawing, which starts at (0, 0). */
  readonly width: number;
  readonly height: number;
  /** The lines that bound the floor. A straight stretch is one segment, and an arc is many short ones. */
  readonly walls: Segment[];
  /** The center of each cell. */
  readonly centers: [x: number, y: number][];
  /** The rooms, each with the box around it and the gaps that are its doors. */
  readonly rooms: { cells: Cell[]; x: number; y: number; width: number; height: number; doors: Segment[] }[];
  /** A bridge's rails bar the way on the bridge, and not in the tunnel under it. */
  readonly crossings: { cell: Cell; bridge: 'vertical' | 'horizontal'; rails: Segment[] }[];
  /** The passages that cross a seam or change the floor. A print shows `number` at both ends. */
  readonly links: { from: Cell; to: Cell; kind: 'seam' | 'stair'; number: number }[];
  /** The center of each cell on the solid, with y pointing up. A flat maze lies in the plane z = 0. */
  readonly positions: [x: number, y: number, z: number][];
}

/** A maze's texture in numbers. The measures of the route are null if there is no route. */
export interface MazeMeasures {
  readonly cells: number;
  readonly deadEnds: number;
  readonly junctions: number;
  readonly loops: number;
  readonly meanCorridor: number;
  readonly longestCorridor: number;
  /** The route's length, in moves. */
  readonly routeLength: number | null;
  readonly turns: number | null;
  readonly decisions: number | null;
  /** The moves that a person is expected to trace. */
  readonly effort: number | null;
  /** The effort rated for the maze's size, between 1 and 5. */
  readonly difficulty: number | null;
}

/** A cell's number, or its coordinates. */
export type CellOrCoordinates = Cell | readonly [x: number, y: number, z?: number];

/** The options may also set the dials of their solver. Those of other solvers have no effect. */
export interface SolverOptions extends Partial<ValuesOf<typeof SOLVER_DIALS>> {
  readonly algorithm?: SolverId | (string & {});
  readonly start?: CellOrCoordinates;
  readonly goals?: readonly CellOrCoordinates[];
  /** Allows diagonal moves among square blocks. They cost √2 and cut no corner. */
  readonly diagonal?: boolean;
}

export interface GeneratorInfo {
  readonly id: GeneratorId;
  readonly shapes: readonly Shape[];
  /** True if the generator works with `floors` and `wrap`. */
  readonly spaces: boolean;
  /** True if the generator can fill a mask. */
  readonly masks: boolean;
  /**
   * True if any two cells are joined by exactly one route, as long as `loops` is 0 and the dials are at their
   * defaults.
   */
  readonly perfect: boolean;
  readonly weaves: boolean;
}

export interface SolverInfo {
  readonly id: SolverId;
  readonly shapes: readonly Shape[];
  /** True if the solver works with `floors` and `wrap`. */
  readonly spaces: boolean;
  /** What the solver promises, with its dials at their defaults. */
  readonly guarantee: Guarantee;
}

/** The names of one or more of a file's symbols, colors, layers or tiles, as in `OpenedMaze.parts`. */
export type Names = string | readonly string[];

/** Corrections to how a file is read. */
export interface ReadOptions {
  /** The parts that are wall; no others are. */
  readonly wall?: Names;
  readonly floor?: Names;
  readonly start?: string;
  readonly goal?: Names;
  readonly ignore?: Names;
  /** A picture's columns and rows of cells, as `[15, 11]` or `'15x11'`. */
  readonly grid?: readonly [columns: number, rows: number] | string;
  /** True for a picture with light walls on a dark floor, and false for one with dark walls. */
  readonly invert?: boolean;
  /** Which number comes first in lines that place the ends. */
  readonly axes?: 'xy' | 'row-column';
}

export interface OpenedMaze {
  readonly maze: Maze;
  /** What the file was taken for, in one line. */
  readonly summary: string;
  /** What had to be assumed. */
  readonly notices: string[];
  /** The symbols, colors, layers or tiles whose meaning had to be worked out, and what each was taken for. */
  readonly parts: { readonly name: string; readonly role: 'wall' | 'floor' | 'start' | 'goal' | 'ignore' }[];
}

/** Options for writing a maze. Each format reads the few that apply to it. */
export interface WriteOptions {
  /** Draws the cheapest route. */
  readonly route?: boolean;
  /** Wall thickness, as a share of a cell. */
  readonly walls?: number;
  /** Pixels along the longer side. */
  readonly size?: number;
  /** Colors, such as `#1a2b3c`. */
  readonly ink?: string;
  readonly background?: string;
  /** A name, or a size such as `6x9in` or `170x240mm`. */
  readonly paper?: 'a4' | 'letter' | 'a5' | 'a3' | 'legal' | (string & {});
  /** The extra margin on the side that is bound, in millimeters. */
  readonly gutter?: number;
  readonly perPage?: number;
  readonly answersPerPage?: number;
  /** Adds answer pages at the back. */
  readonly answers?: boolean;
  readonly title?: string;
  /** Makes a block array show 2 for the start and 3 for a goal. */
  readonly marks?: boolean;
  /** Makes a block array show the marks, and also 4 for a room, 5 for a door, and a cost as the tens. */
  readonly details?: boolean;
  /** How many blocks wide a cell becomes. */
  readonly corridor?: number;
  /** This callback is told of anything that the format cannot hold. */
  readonly onNotice?: (notice: string) => void;
}

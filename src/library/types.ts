import type { GENERATOR_DIALS, GeneratorId, SOLVER_DIALS, SolverId } from '../algorithms/catalogue.ts';
import type { Guarantee } from '../algorithms/common/algorithm.ts';
import type { ValuesOf } from '../algorithms/common/options.ts';
import type { Cell, Shape } from '../maze/grids/grid.ts';

/** Cells are numbered row by row from 0; on all but polar grids, cell = y * width + x. */
export interface Maze {
  readonly shape: Shape;
  /** Cells in the longest row. */
  readonly width: number;
  readonly height: number;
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
  /** Ignored on a polar grid. */
  readonly width?: number;
  /** Rows, or rings on a polar grid. */
  readonly height?: number;
  /** The same seed always gives the same maze. */
  readonly seed?: string | number;
  /** The share of dead ends to open, from 0 to 1. */
  readonly loops?: number;
  /** The share of cells that cost more than 1 to enter, from 0 to 1. */
  readonly costs?: number;
  readonly ends?: 'corners' | 'farthest' | 'center';
  /** Rows of `#` (inside) and `.` (outside), or the `mask` of a link. */
  readonly mask?: string | readonly string[];
  /** On a square grid: the share of as many crossings as fit, from 0 to 1. */
  readonly weave?: number;
  /** From 1, the easiest of many mazes from this seed, to 5, the hardest. */
  readonly difficulty?: number;
}

export type Segment = [x1: number, y1: number, x2: number, y2: number];

export interface Geometry {
  /** Of the whole drawing, which starts at (0, 0). */
  readonly width: number;
  readonly height: number;
  /** All that bounds the floor. A straight stretch is one segment, and an arc is many short ones. */
  readonly walls: Segment[];
  /** By cell. */
  readonly centers: [x: number, y: number][];
  /** Each with the box around it, and the gaps that are its doors. */
  readonly rooms: { cells: Cell[]; x: number; y: number; width: number; height: number; doors: Segment[] }[];
  /** A bridge's rails bar the way on the bridge, and not in the tunnel under it. */
  readonly crossings: { cell: Cell; bridge: 'vertical' | 'horizontal'; rails: Segment[] }[];
}

/** Those of the route are null if there is none. */
export interface MazeMeasures {
  readonly cells: number;
  readonly deadEnds: number;
  readonly junctions: number;
  readonly loops: number;
  readonly meanCorridor: number;
  readonly longestCorridor: number;
  /** In moves. */
  readonly routeLength: number | null;
  readonly turns: number | null;
  readonly decisions: number | null;
  /** The moves that a person is expected to trace. */
  readonly effort: number | null;
  /** That effort for the maze's size, between 1 and 5. */
  readonly difficulty: number | null;
}

/** A cell's number, or its coordinates. */
export type Place = Cell | readonly [x: number, y: number];

/** The options may also set the dials of their solver. Those of other solvers have no effect. */
export interface SolverOptions extends Partial<ValuesOf<typeof SOLVER_DIALS>> {
  readonly algorithm?: SolverId | (string & {});
  readonly start?: Place;
  readonly goals?: readonly Place[];
  /** Among square blocks: moves of cost √2 that cut no corner. */
  readonly diagonal?: boolean;
}

export interface GeneratorInfo {
  readonly id: GeneratorId;
  readonly shapes: readonly Shape[];
  /** Whether it can fill a mask. */
  readonly masks: boolean;
  /** Whether any two cells are joined by exactly one route, as long as `loops` is 0 and its dials are at their defaults. */
  readonly perfect: boolean;
  readonly weaves: boolean;
}

export interface SolverInfo {
  readonly id: SolverId;
  readonly shapes: readonly Shape[];
  /** With its dials at their defaults. */
  readonly guarantee: Guarantee;
}

/** One or more of a file's symbols, colors, layers or tiles, named as in `OpenedMaze.parts`. */
export type Names = string | readonly string[];

/** Corrections to how a file is read. */
export interface ReadOptions {
  /** These are wall, and no others. */
  readonly wall?: Names;
  readonly floor?: Names;
  readonly start?: string;
  readonly goal?: Names;
  readonly ignore?: Names;
  /** In a picture: its columns and rows of cells, as `[15, 11]` or `'15x11'`. */
  readonly grid?: readonly [columns: number, rows: number] | string;
  /** In a picture: true for light walls on a dark floor, false for dark ones. */
  readonly invert?: boolean;
  /** In lines that place the ends: which number comes first. */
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

/** Each format reads the few that apply to it. */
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
  /** Millimeters more margin on the side that is bound. */
  readonly gutter?: number;
  readonly perPage?: number;
  readonly answersPerPage?: number;
  /** Adds answer pages at the back. */
  readonly answers?: boolean;
  readonly title?: string;
  /** In a block array: 2 for the start and 3 for a goal. */
  readonly marks?: boolean;
  /** The same, and also 4 for a room, 5 for a door, and a cost as the tens. */
  readonly details?: boolean;
  /** How many blocks wide a cell becomes. */
  readonly corridor?: number;
  /** Hears of anything that the format cannot hold. */
  readonly onNotice?: (notice: string) => void;
}

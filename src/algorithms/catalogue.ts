import type { GeneratorEntry, SolverEntry } from './algorithm.ts';
import { aldousBroder } from './generators/aldous-broder/aldous-broder.ts';
import { backtracker } from './generators/backtracker/backtracker.ts';
import { binaryTree } from './generators/binary-tree/binary-tree.ts';
import { caves } from './generators/caves/caves.ts';
import { division } from './generators/division/division.ts';
import { eller } from './generators/eller/eller.ts';
import { growingTree } from './generators/growing-tree/growing-tree.ts';
import { huntAndKill } from './generators/hunt-and-kill/hunt-and-kill.ts';
import { kruskal } from './generators/kruskal/kruskal.ts';
import { originShift } from './generators/origin-shift/origin-shift.ts';
import { prim } from './generators/prim/prim.ts';
import { regionMerge } from './generators/region-merge/region-merge.ts';
import { sidewinder } from './generators/sidewinder/sidewinder.ts';
import { wilson } from './generators/wilson/wilson.ts';
import { astar } from './solvers/astar/astar.ts';
import { bfs } from './solvers/bfs/bfs.ts';
import { bidirectional } from './solvers/bidirectional/bidirectional.ts';
import { crossroads } from './solvers/crossroads/crossroads.ts';
import { deadEndFilling } from './solvers/dead-end-filling/dead-end-filling.ts';
import { dfs } from './solvers/dfs/dfs.ts';
import { dijkstra } from './solvers/dijkstra/dijkstra.ts';
import { floodFill } from './solvers/flood-fill/flood-fill.ts';
import { greedy } from './solvers/greedy/greedy.ts';
import { jumpPoint } from './solvers/jump-point/jump-point.ts';
import { tremaux } from './solvers/tremaux/tremaux.ts';
import { wallFollower } from './solvers/wall-follower/wall-follower.ts';

// The first of each is the default.

export const GENERATORS = {
  'region-merge': regionMerge,
  backtracker,
  kruskal,
  prim,
  wilson,
  'aldous-broder': aldousBroder,
  'hunt-and-kill': huntAndKill,
  'growing-tree': growingTree,
  eller,
  sidewinder,
  'binary-tree': binaryTree,
  division,
  'origin-shift': originShift,
  caves,
} satisfies Record<string, GeneratorEntry>;

export const SOLVERS = {
  crossroads,
  dfs,
  bfs,
  dijkstra,
  astar,
  greedy,
  bidirectional,
  'jump-point': jumpPoint,
  'wall-follower': wallFollower,
  tremaux,
  'dead-end-filling': deadEndFilling,
  'flood-fill': floodFill,
} satisfies Record<string, SolverEntry>;

export type GeneratorId = keyof typeof GENERATORS;
export type SolverId = keyof typeof SOLVERS;

export const GENERATOR_IDS = Object.keys(GENERATORS) as GeneratorId[];
export const SOLVER_IDS = Object.keys(SOLVERS) as SolverId[];

import type { Algorithm, GeneratorEntry, SolverEntry } from './common/algorithm.ts';
import type { DialTable } from './common/dials.ts';
import aldousBroder from './generators/aldous-broder/index.ts';
import backtracker from './generators/backtracker/index.ts';
import binaryTree from './generators/binary-tree/index.ts';
import blobbyDivision from './generators/blobby-division/index.ts';
import caves from './generators/caves/index.ts';
import division from './generators/division/index.ts';
import dungeon from './generators/dungeon/index.ts';
import eller from './generators/eller/index.ts';
import growingTree from './generators/growing-tree/index.ts';
import huntAndKill from './generators/hunt-and-kill/index.ts';
import kruskal from './generators/kruskal/index.ts';
import originShift from './generators/origin-shift/index.ts';
import prim from './generators/prim/index.ts';
import regionMerge from './generators/region-merge/index.ts';
import sidewinder from './generators/sidewinder/index.ts';
import truePrim from './generators/true-prim/index.ts';
import wilson from './generators/wilson/index.ts';
import allRoutes from './solvers/all-routes/index.ts';
import astar from './solvers/astar/index.ts';
import bfs from './solvers/bfs/index.ts';
import bidirectional from './solvers/bidirectional/index.ts';
import crossroads from './solvers/crossroads/index.ts';
import deadEndFilling from './solvers/dead-end-filling/index.ts';
import dfs from './solvers/dfs/index.ts';
import dijkstra from './solvers/dijkstra/index.ts';
import floodFill from './solvers/flood-fill/index.ts';
import greedy from './solvers/greedy/index.ts';
import idaStar from './solvers/ida-star/index.ts';
import jumpPoint from './solvers/jump-point/index.ts';
import pledge from './solvers/pledge/index.ts';
import qLearning from './solvers/q-learning/index.ts';
import tremaux from './solvers/tremaux/index.ts';
import wallFollower from './solvers/wall-follower/index.ts';

// The first generator and the first solver are the defaults.

export const GENERATORS = {
  'region-merge': regionMerge,
  backtracker,
  kruskal,
  prim,
  'true-prim': truePrim,
  wilson,
  'aldous-broder': aldousBroder,
  'hunt-and-kill': huntAndKill,
  'growing-tree': growingTree,
  eller,
  sidewinder,
  'binary-tree': binaryTree,
  division,
  'blobby-division': blobbyDivision,
  'origin-shift': originShift,
  caves,
  dungeon,
} satisfies Record<string, GeneratorEntry>;

export const SOLVERS = {
  crossroads,
  'all-routes': allRoutes,
  dfs,
  bfs,
  dijkstra,
  astar,
  'ida-star': idaStar,
  greedy,
  bidirectional,
  'jump-point': jumpPoint,
  'wall-follower': wallFollower,
  pledge,
  tremaux,
  'dead-end-filling': deadEndFilling,
  'flood-fill': floodFill,
  'q-learning': qLearning,
} satisfies Record<string, SolverEntry>;

export type GeneratorId = keyof typeof GENERATORS;
export type SolverId = keyof typeof SOLVERS;

export const GENERATOR_IDS = Object.keys(GENERATORS) as GeneratorId[];
export const SOLVER_IDS = Object.keys(SOLVERS) as SolverId[];

type TakesDials<Entry> = Entry extends { dials: infer Dials } ? (dials: Dials) => void : never;
/** The dials of all entries in one table. */
type AllDials<Entries> =
  TakesDials<Entries[keyof Entries]> extends (dials: infer All extends DialTable) => void ? All : never;

const dialsIn = <Entries extends Record<string, Algorithm>>(entries: Entries): AllDials<Entries> =>
  Object.assign({}, ...Object.values(entries).map(({ dials }) => dials));

export const GENERATOR_DIALS = dialsIn(GENERATORS);
export const SOLVER_DIALS = dialsIn(SOLVERS);
export const DIALS = { ...GENERATOR_DIALS, ...SOLVER_DIALS };

export type DialName = keyof typeof DIALS;
export const DIAL_NAMES = Object.keys(DIALS) as DialName[];

export type AlgorithmId = GeneratorId | SolverId;
export const ALGORITHMS: Readonly<Record<AlgorithmId, Algorithm>> = { ...GENERATORS, ...SOLVERS };

export const hasDial = (id: AlgorithmId, name: string): boolean => Object.hasOwn(ALGORITHMS[id].dials, name);

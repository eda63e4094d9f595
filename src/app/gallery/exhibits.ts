import type { Settings } from '../document/settings.ts';
import type { words } from '../text/words.ts';

export type ExhibitName = keyof typeof words.gallery.exhibits;

const SMALL = { width: 24, height: 16 };

/**
 * The gallery's cards, as the settings of their links. A card shows the making of its maze, unless it names a solver or
 * a race. Its words are in the text tables, under the same name.
 */
export const EXHIBITS = {
  regions: { ...SMALL, seed: 'lantern' },
  rivers: { ...SMALL, generator: 'backtracker', seed: 'river', palette: 'ocean' },
  circle: { generator: 'prim', shape: 'polar', height: 10, seed: 'iris' },
  hexagons: { generator: 'wilson', shape: 'hex', width: 19, height: 15, seed: 'hive', palette: 'ember' },
  name: { word: 'Ada', seed: 'name' },
  weave: { generator: 'backtracker', width: 18, height: 12, weave: 1, seed: 'knot' },
  triangles: {
    generator: 'hunt-and-kill',
    shape: 'triangle',
    width: 37,
    height: 15,
    seed: 'kite',
    palette: 'forest',
  },
  sphere: { shape: 'sphere', height: 10, seed: 'globe' },
  cube: { shape: 'cube', height: 8, generator: 'backtracker', seed: 'die', palette: 'ocean' },
  torus: { wrap: 'torus', width: 48, height: 18, generator: 'true-prim', seed: 'ring', palette: 'ember' },
  floors: { floors: 3, width: 18, height: 9, solver: 'crossroads', seed: 'tower' },
  million: { width: 1200, height: 840, seed: 'poster' },
  backtracking: { width: 21, height: 14, solver: 'crossroads', seed: 'thread', flood: false },
  tree: { width: 14, height: 10, solver: 'bfs', show: 'tree', seed: 'oak' },
  race: {
    mode: 'compare',
    compare: 'crossroads,bfs,astar,greedy',
    width: 21,
    height: 14,
    loops: 0.8,
    seed: 'derby',
  },
  caves: {
    generator: 'caves',
    solver: 'astar',
    width: 66,
    height: 44,
    diagonal: true,
    seed: 'grotto',
    palette: 'ocean',
  },
  grain: { generator: 'kruskal', shape: 'polar', height: 10, grain: 1, seed: 'vinyl', palette: 'ocean' },
  straight: { ...SMALL, generator: 'backtracker', straightness: 1, seed: 'avenue', palette: 'ember' },
  twisty: { ...SMALL, generator: 'backtracker', straightness: -1, walls: 0.5, seed: 'lace' },
  oldest: {
    generator: 'growing-tree',
    shape: 'hex',
    width: 27,
    height: 21,
    grow: 'oldest',
    randomness: 0,
    seed: 'frost',
    palette: 'forest',
  },
  division: { ...SMALL, generator: 'division', room: 4, seed: 'house', palette: 'forest' },
  dungeon: { generator: 'dungeon', width: 30, height: 20, seed: 'keep', palette: 'ember' },
  bias: { ...SMALL, generator: 'binary-tree', seed: 'rain' },
  mobius: { wrap: 'mobius', width: 63, height: 7, generator: 'wilson', seed: 'band', palette: 'forest' },
  blobs: { ...SMALL, generator: 'blobby-division', room: 4, seed: 'lichen', palette: 'ocean' },
  learning: { width: 12, height: 8, loops: 0.5, solver: 'q-learning', seed: 'pupil', flood: false },
  mouse: {
    generator: 'backtracker',
    solver: 'flood-fill',
    width: 16,
    height: 16,
    loops: 0.4,
    ends: 'center',
    look: 'lines',
    seed: 'contest',
    flood: false,
  },
} as const satisfies Record<ExhibitName, Partial<Settings>>;

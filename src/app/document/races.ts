import { GENERATOR_IDS, SOLVER_IDS } from '../../algorithms/catalogue.ts';
import type { Option } from '../../algorithms/common/options.ts';
import { isGenerator, type RunnerId } from '../../analysis/race.ts';
import { message } from '../../messages/message.ts';

export const MOST_RUNNERS = 4;

/** Two to four ids with commas between, all solvers or all generators. Empty until a race is chosen. */
export const RUNNERS_OPTION: Option<string> = {
  fallback: '',
  parse(given) {
    if (given === '') return given;
    const ids = String(given)
      .split(',')
      .map((id) => id.trim());
    const areAll = (known: readonly string[]): boolean => ids.every((id) => known.includes(id));
    const isRace =
      ids.length >= 2 && ids.length <= MOST_RUNNERS && (areAll(SOLVER_IDS) || areAll(GENERATOR_IDS));
    return isRace ? ids.join() : undefined;
  },
  complaint: (name, got) => message('notARace', name, got),
};

export const runnersOf = ({ compare }: { compare: string }): RunnerId[] =>
  compare === '' ? [] : (compare.split(',') as RunnerId[]);

export const racesGenerators = (settings: { compare: string }): boolean =>
  runnersOf(settings).some(isGenerator);

const PLAIN = {
  generator: 'region-merge',
  loops: 0,
  costs: 0,
  ends: 'corners',
  weave: 0,
  diagonal: false,
} as const;
const SQUARE = { shape: 'square', mask: '', word: '' } as const;

/** Races worth seeing. Size and seed stay the user's. */
export const PRESETS = {
  loops: { ...PLAIN, compare: 'crossroads,bfs,astar,greedy', loops: 0.8 },
  perfect: { ...PLAIN, compare: 'crossroads,wall-follower,bfs,dead-end-filling' },
  terrain: { ...PLAIN, compare: 'bfs,dijkstra,astar,bidirectional', generator: 'caves', costs: 0.6 },
  leaps: { ...PLAIN, ...SQUARE, compare: 'astar,jump-point', generator: 'caves', diagonal: true },
  center: { ...PLAIN, compare: 'wall-follower,tremaux,flood-fill', loops: 0.8, ends: 'center' },
  texture: { ...PLAIN, ...SQUARE, compare: 'backtracker,prim,binary-tree,division' },
  unbiased: { ...PLAIN, compare: 'wilson,aldous-broder' },
} as const;

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

export const presetMatching = (settings: Readonly<Record<string, unknown>>): PresetName | undefined =>
  PRESET_NAMES.find((name) => Object.entries(PRESETS[name]).every(([key, value]) => settings[key] === value));

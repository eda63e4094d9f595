import { DIAL_NAMES, DIALS, type DialName, hasDial } from '../../algorithms/catalogue.ts';
import type { Option } from '../../algorithms/common/options.ts';
import { isGenerator } from '../../analysis/race.ts';
import { faultyDialIn, parseRunner, type Runner, spellRunner } from '../../analysis/runners.ts';
import { message } from '../../messages/message.ts';

export const MOST_RUNNERS = 4;

/** The `compare` setting lists two to four solvers, or as many generators, with commas. It is empty until a race is chosen. */
export const RUNNERS_OPTION: Option<string> = {
  fallback: '',
  parse(given) {
    if (given === '') return given;
    const runners = runnersOf({ compare: String(given) });
    const kinds = new Set(runners.map(({ id }) => isGenerator(id)));
    const isWhole = runners.length === String(given).split(',').length;
    return isWhole && runners.length >= 2 && runners.length <= MOST_RUNNERS && kinds.size === 1
      ? spellRace(runners)
      : undefined;
  },
  complaint: (name, got, given) =>
    String(given).split(',').map(faultyDialIn).find(Boolean) ?? message('notARace', name, got),
};

export const runnersOf = ({ compare }: { compare: string }): Runner[] =>
  compare.split(',').flatMap((text) => parseRunner(text) ?? []);

export const spellRace = (runners: readonly Runner[]): string => runners.map(spellRunner).join();

export const racesGenerators = (settings: { compare: string }): boolean =>
  runnersOf(settings).some(({ id }) => isGenerator(id));

const PLAIN = {
  generator: 'region-merge',
  loops: 0,
  costs: 0,
  ends: 'corners',
  weave: 0,
  diagonal: false,
} as const;
const SQUARE = { shape: 'square', floors: 1, wrap: 'none', mask: '', word: '' } as const;

/** The ready-made races set neither size nor seed, so that those stay the user's. */
export const PRESETS = {
  loops: { ...PLAIN, compare: 'crossroads,bfs,astar,greedy', loops: 0.8 },
  perfect: { ...PLAIN, compare: 'crossroads,wall-follower,bfs,dead-end-filling' },
  terrain: { ...PLAIN, compare: 'bfs,dijkstra,astar,bidirectional', generator: 'caves', costs: 0.6 },
  weights: {
    ...PLAIN,
    compare: 'astar:weight=0,astar:weight=1,astar:weight=2,astar:weight=5',
    generator: 'caves',
    costs: 0.3,
  },
  leaps: { ...PLAIN, ...SQUARE, compare: 'astar,jump-point', generator: 'caves', diagonal: true },
  center: { ...PLAIN, compare: 'wall-follower,tremaux,flood-fill', loops: 0.8, ends: 'center' },
  texture: { ...PLAIN, ...SQUARE, compare: 'backtracker,prim,binary-tree,division' },
  unbiased: { ...PLAIN, compare: 'wilson,aldous-broder' },
} as const;

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

/** Whether a dial that is shared by the runners has been turned, which may make a ready-made race's lesson untrue. */
export const hasTurnedDials = (
  settings: { compare: string } & Readonly<Record<DialName, unknown>>,
): boolean =>
  runnersOf(settings).some(({ id, dials }) =>
    DIAL_NAMES.some(
      (name) => hasDial(id, name) && !(name in dials) && settings[name] !== DIALS[name].fallback,
    ),
  );

export const presetMatching = (settings: Readonly<Record<string, unknown>>): PresetName | undefined =>
  PRESET_NAMES.find((name) => Object.entries(PRESETS[name]).every(([key, value]) => settings[key] === value));

import type { Settings } from './settings.ts';

const PLAIN = { generator: 'region-merge', loops: 0, costs: 0, ends: 'corners', diagonal: false } as const;
const SQUARE = { shape: 'square', mask: '' } as const;

/** Races worth seeing. Size and seed stay the user's. */
export const PRESETS = {
  loops: { ...PLAIN, compare: 'crossroads,bfs,astar,greedy', loops: 0.8 },
  perfect: { ...PLAIN, compare: 'crossroads,wall-follower,bfs,dead-end-filling' },
  terrain: { ...PLAIN, compare: 'bfs,dijkstra,astar,bidirectional', generator: 'caves', costs: 0.6 },
  leaps: { ...PLAIN, ...SQUARE, compare: 'astar,jump-point', generator: 'caves', diagonal: true },
  center: { ...PLAIN, compare: 'wall-follower,tremaux,flood-fill', loops: 0.8, ends: 'center' },
  texture: { ...PLAIN, ...SQUARE, compare: 'backtracker,prim,binary-tree,division' },
  unbiased: { ...PLAIN, compare: 'wilson,aldous-broder' },
} satisfies Record<string, Partial<Settings>>;

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

export function presetMatching(settings: Settings, hasOwnMaze: boolean): PresetName | undefined {
  const matches = (name: PresetName): boolean =>
    Object.entries(PRESETS[name]).every(([key, value]) => settings[key as keyof Settings] === value);
  return hasOwnMaze ? undefined : PRESET_NAMES.find(matches);
}

/** What to race when nothing is chosen yet. A perfect maze gets loops, or every solver would find the same route. */
export function openingRace({ compare, loops, generator }: Settings, hasOwnMaze: boolean): Partial<Settings> {
  if (compare !== '') return {};
  const isPerfect = !hasOwnMaze && loops === 0 && generator !== 'caves';
  return { compare: PRESETS.loops.compare, ...(isPerfect && { loops: PRESETS.loops.loops }) };
}

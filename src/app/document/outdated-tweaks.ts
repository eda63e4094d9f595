import { defaultsOf } from '../../algorithms/common/options.ts';
import { TWEAK_OPTIONS } from '../../algorithms/tweaks.ts';
import type { SettingName, Settings } from './settings.ts';

const OF_ANOTHER_MAZE = ['seed', 'shape', 'floors', 'wrap'] as const;
/** Steered steps name cells by their numbers, which another size gives to other cells. */
const OF_ANOTHER_RUN = [...OF_ANOTHER_MAZE, 'generator', 'width', 'height', 'mask'] as const;

const OUTDATED_BY = {
  edits: OF_ANOTHER_MAZE,
  picks: OF_ANOTHER_RUN,
  turns: [...OF_ANOTHER_RUN, 'solver'],
} as const;

export const NO_TWEAKS = defaultsOf(TWEAK_OPTIONS);

/** Empties the tweaks that a change of settings leaves without meaning. The others stay for as long as they fit. */
export function outdatedTweaks(before: Settings, after: Settings, isOtherMaze: boolean): Partial<Settings> {
  const hasChanged = (name: SettingName): boolean => before[name] !== after[name];
  const outdated = (Object.keys(OUTDATED_BY) as (keyof typeof OUTDATED_BY)[]).filter(
    (name) => after[name] !== '' && !hasChanged(name) && (isOtherMaze || OUTDATED_BY[name].some(hasChanged)),
  );
  return Object.fromEntries(outdated.map((name) => [name, '']));
}

/** Compare's own settings list only the tweaks that it has. They stay the same object if there is nothing to take out. */
export function withoutEmptyTweaks(race: Partial<Settings>): Partial<Settings> {
  const kept = Object.entries(race).filter(([name, value]) => !(name in NO_TWEAKS) || value !== '');
  return kept.length === Object.keys(race).length ? race : Object.fromEntries(kept);
}

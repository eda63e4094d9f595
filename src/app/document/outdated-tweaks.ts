import type { SettingName, Settings } from './settings.ts';

const OF_ANOTHER_MAZE = ['seed', 'shape'] as const;
/** Steered steps name cells by their numbers, which another size gives to other cells. */
const OF_ANOTHER_RUN = [...OF_ANOTHER_MAZE, 'generator', 'width', 'height', 'mask'] as const;

const OUTDATED_BY = {
  edits: OF_ANOTHER_MAZE,
  picks: OF_ANOTHER_RUN,
  turns: [...OF_ANOTHER_RUN, 'solver'],
} as const;

export const NO_TWEAKS = { edits: '', picks: '', turns: '' };

/** Empties the tweaks that a change of settings leaves without meaning. The others stay for as long as they fit. */
export function outdatedTweaks(before: Settings, after: Settings, isOtherMaze: boolean): Partial<Settings> {
  const hasChanged = (name: SettingName): boolean => before[name] !== after[name];
  const outdated = (Object.keys(OUTDATED_BY) as (keyof typeof OUTDATED_BY)[]).filter(
    (name) => after[name] !== '' && !hasChanged(name) && (isOtherMaze || OUTDATED_BY[name].some(hasChanged)),
  );
  return Object.fromEntries(outdated.map((name) => [name, '']));
}

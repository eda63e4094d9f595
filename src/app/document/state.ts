import { isImperfect } from '../../algorithms/recipe.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Bookmark } from '../../timeline/clock/phases.ts';
import type { Framing } from '../../views/scene/camera.ts';
import { NO_TWEAKS } from './outdated-tweaks.ts';
import type { OwnMaze } from './own-maze.ts';
import { PRESETS } from './races.ts';
import { type ModeName, SETTINGS, type Settings, withinLimits } from './settings.ts';

export const forEachMode = (bookmarkOf: (mode: ModeName) => Bookmark): DocumentState['bookmarks'] =>
  Object.fromEntries(
    SETTINGS.mode.choices.map((mode) => [mode, bookmarkOf(mode)]),
  ) as DocumentState['bookmarks'];

export interface DocumentState {
  readonly settings: Settings;
  /** A drawn or opened maze. It takes the place of the one that the settings describe. */
  readonly own?: OwnMaze;
  /** Settings that hold in Compare alone. With a generator among them, Compare has a maze of its own. */
  readonly race: Partial<Settings>;
  /** Where each mode's timeline stands. */
  readonly bookmarks: Readonly<Record<ModeName, Bookmark>>;
  /** The view is undefined while the whole maze is in sight. */
  readonly view?: Framing;
}

type Choices = Pick<DocumentState, 'settings' | 'own' | 'race'>;

/** Returns the settings that the current mode overrides. Only Compare overrides any. */
export function overridesOf({ settings, own, race }: Choices): Partial<Settings> {
  if (settings.mode !== 'compare') return {};
  // A race on a maze of its own has its own tweaks too.
  const tweaks = race.generator && NO_TWEAKS;
  if (settings.compare !== '') return { ...tweaks, ...race };
  // Until a race is chosen, a perfect maze gets loops, or every solver would find the same route.
  const { compare, loops } = PRESETS.loops;
  const isPerfect = !own && settings.loops === 0 && !isImperfect(settings.generator, settings);
  return { compare, ...(isPerfect && { loops }), ...tweaks, ...race };
}

/** The user's own maze, if the current mode shows it. */
export const ownInView = (choices: Choices): Maze | undefined =>
  overridesOf(choices).generator ? undefined : choices.own?.maze;

/** The settings as the current mode sees them. An own maze decides for itself whether it has diagonal moves. */
export function settingsInView(choices: Choices): Settings {
  const own = ownInView(choices);
  const settings = { ...choices.settings, ...overridesOf(choices), ...(own && { diagonal: own.diagonal }) };
  return { ...settings, ...withinLimits(settings, 'width', () => {}) };
}

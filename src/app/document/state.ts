import { isImperfect } from '../../algorithms/recipe.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Position } from '../../timeline/clock/phases.ts';
import type { Framing } from '../../views/scene/camera.ts';
import type { OwnMaze } from './own-maze.ts';
import { PRESETS } from './races.ts';
import { type Settings, withinLimits } from './settings.ts';

export const TIMELINES = ['watch', 'compare', 'code', 'mouse'] as const;
export type TimelineName = (typeof TIMELINES)[number];

/** Where a timeline stands. A mode goes there whenever it meets one that it did not write itself. */
export interface Bookmark {
  /** Paused here. */
  readonly step?: number | 'end';
  /** Without a step it plays: from here, or else from the start. */
  readonly playsFrom?: Position;
  readonly playsTo?: number;
}

export const forEachTimeline = (
  bookmarkOf: (timeline: TimelineName) => Bookmark,
): DocumentState['bookmarks'] =>
  Object.fromEntries(TIMELINES.map((name) => [name, bookmarkOf(name)])) as DocumentState['bookmarks'];

/** All that the user has. */
export interface DocumentState {
  readonly settings: Settings;
  /** A drawn or opened maze. It takes the place of the one that the settings describe. */
  readonly own?: OwnMaze;
  /** Settings that hold in Compare alone. With a generator among them, Compare has a maze of its own. */
  readonly race: Partial<Settings>;
  readonly bookmarks: Readonly<Record<TimelineName, Bookmark>>;
  /** Undefined while the whole maze is in view. */
  readonly view?: Framing;
}

type Choices = Pick<DocumentState, 'settings' | 'own' | 'race'>;

/** What the current mode lays over the settings. */
export function overridesOf({ settings, own, race }: Choices): Partial<Settings> {
  if (settings.mode !== 'compare') return {};
  if (settings.compare !== '') return race;
  // Until a race is chosen, a perfect maze gets loops, or every solver would find the same route.
  const { compare, loops } = PRESETS.loops;
  const isPerfect = !own && settings.loops === 0 && !isImperfect(settings.generator, settings);
  return { compare, ...(isPerfect && { loops }), ...race };
}

/** The user's own maze, if the current mode shows it. */
export const ownInView = (choices: Choices): Maze | undefined =>
  overridesOf(choices).generator ? undefined : choices.own?.maze;

/** The settings as the current mode sees them. An own maze says itself whether it has diagonal moves. */
export function settingsInView(choices: Choices): Settings {
  const own = ownInView(choices);
  const settings = { ...choices.settings, ...overridesOf(choices), ...(own && { diagonal: own.diagonal }) };
  return { ...settings, ...withinLimits(settings, 'width', () => {}) };
}

import type { ModeName } from '../document/settings.ts';
import type { Mode, Parts } from '../modes/mode.ts';
import { WatchMode } from '../modes/watch/watch-mode.ts';
import { withAllWords } from '../text/words.ts';

interface ModeEntry {
  load(): Promise<new (parts: Parts) => Mode>;
  /** The group of keys that the help lists first. */
  readonly keys: 'timeline' | 'edit' | 'play' | 'code';
  /** Fetches the mode's script soon after the first picture, so that its tab answers at once. */
  readonly isPreloaded?: boolean;
  /** Puts New maze in the header of a small screen, where the panel is out of sight. */
  readonly offersNewMaze?: boolean;
  /** Hides the mode's tab until there is something to go back to in it. */
  readonly isHiddenAtFirst?: boolean;
}

export const MODES: Record<ModeName, ModeEntry> = {
  watch: { keys: 'timeline', offersNewMaze: true, load: async () => WatchMode },
  edit: {
    keys: 'edit',
    isPreloaded: true,
    load: async () => (await withAllWords(() => import('../modes/edit/edit-mode.tsx'))).EditMode,
  },
  play: {
    keys: 'play',
    isPreloaded: true,
    load: async () => (await withAllWords(() => import('../modes/play/play-mode.tsx'))).PlayMode,
  },
  compare: {
    keys: 'timeline',
    offersNewMaze: true,
    isPreloaded: true,
    load: async () => (await withAllWords(() => import('../modes/compare/compare-mode.ts'))).CompareMode,
  },
  code: {
    keys: 'code',
    load: async () => (await withAllWords(() => import('../modes/code/code-mode.tsx'))).CodeMode,
  },
  mouse: {
    keys: 'timeline',
    isHiddenAtFirst: true,
    load: async () => (await withAllWords(() => import('../modes/mouse/mouse-mode.tsx'))).MouseMode,
  },
  route: {
    keys: 'timeline',
    isHiddenAtFirst: true,
    load: async () => (await withAllWords(() => import('../modes/route/route-mode.tsx'))).RouteMode,
  },
};

import type { Details } from './own-maze.ts';
import { DEFAULTS, mazeSettingsOf, SETTINGS, type SettingName } from './settings.ts';
import { tabStorage } from './storage.ts';
import { UndoHistory, type Version } from './undo-history.ts';

// This key in the tab's storage holds the undo history, so that it outlasts a reload and a change of language.

const KEY = 'mazescope.undo';
/** Storage holds about five million letters, and packing this many cells takes a third of a second. */
const MOST_LETTERS = 1_500_000;

type SavedOwn = Details & { readonly packed: string };
interface Saved {
  readonly versions: readonly (Omit<Version, 'own'> & { readonly own?: SavedOwn })[];
  readonly index: number;
}

/** Keeps the versions nearest to the current one, as many as fit. */
export function saveUndo({ versions, index }: UndoHistory): void {
  const sizes = versions.map(
    ({ recipe, own }) =>
      200 + recipe.mask.length + (own?.isPacked ? own.packed.length : (own?.maze.cellCount ?? 0)),
  );
  let [first, last] = [0, versions.length - 1];
  for (let size = sizes.reduce((sum, each) => sum + each); size > MOST_LETTERS && first < last; )
    size -= sizes[index - first > last - index ? first++ : last--];
  const saved: Saved = {
    index: index - first,
    versions: versions.slice(first, last + 1).map(({ own, ...rest }) => ({
      ...rest,
      own: own && { id: own.id, isDrawn: own.isDrawn, isFromTest: own.isFromTest, packed: own.packed },
    })),
  };
  tabStorage.remove(KEY);
  if (first < last) tabStorage.set(KEY, JSON.stringify(saved));
}

/** Returns undefined if there is no saved history that can be read. */
export async function restoreUndo(): Promise<UndoHistory | undefined> {
  try {
    const { versions, index } = tabStorage.getJson(KEY) as Saved;
    const mazes = versions.some(({ own }) => own) ? await import('./own-maze.ts') : undefined;
    const isSound = ({ recipe }: Saved['versions'][number]): boolean =>
      Object.entries(recipe).every(([name, value]) => SETTINGS[name as SettingName].parse(value) === value);
    if (!versions[index] || !versions.every(isSound)) return undefined;
    const restored = versions.map(({ recipe, own, mazeNumber, raceEdits }) => ({
      recipe: mazeSettingsOf({ ...DEFAULTS, ...recipe }),
      own: own && mazes?.OwnMaze.unpack(own.packed, own),
      mazeNumber,
      raceEdits: SETTINGS.edits.parse(raceEdits),
    }));
    return new UndoHistory(restored, index);
  } catch {
    return undefined;
  }
}

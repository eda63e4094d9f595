import type { Maze } from '../../../maze/maze.ts';
import { openingRace } from '../../document/races.ts';
import type { ModeName, SettingName, Settings } from '../../document/settings.ts';
import { words } from '../../text/words.ts';
import type { Context } from '../mode.ts';

/** What Compare itself has changed to make a race worth seeing, so that leaving gives the user's maze back. */
export class Loan {
  /** The user's own maze, if a ready-made race took its place. */
  displaced: Maze | undefined;
  /** Whether a ready-made race was chosen. */
  hasPreset = false;
  private before: Partial<Settings> = {};
  private lent: Partial<Settings> = {};
  /** The last visit's runners were chosen for a maze with lent loops, so the next visit lends them again. */
  private wantsLoops = false;

  /** The changes with which a visit begins. */
  open(settings: Settings, hasOwnMaze: boolean): Partial<Settings> {
    const { compare, ...maze } = openingRace({ ...settings, compare: '' }, hasOwnMaze);
    const patch = settings.compare === '' ? { compare, ...maze } : this.wantsLoops ? maze : {};
    this.forget();
    return this.note(settings, patch);
  }

  takePreset(settings: Settings, preset: Partial<Settings>, own: Maze | undefined): Partial<Settings> {
    this.displaced = own ?? this.displaced;
    this.hasPreset = true;
    return this.note(settings, preset);
  }

  /** The changes that end a visit. What the user has set by hand since stays. */
  close(settings: Settings): Partial<Settings> {
    const untouched = Object.entries(this.before).filter(
      ([name]) => settings[name as SettingName] === this.lent[name as SettingName],
    );
    const patch: Partial<Settings> = Object.fromEntries(untouched);
    this.wantsLoops = patch.loops !== undefined && settings.loops > 0;
    return patch;
  }

  /** For a link, which says all that it means. */
  forget(): void {
    this.before = this.lent = {};
    this.displaced = undefined;
    this.hasPreset = this.wantsLoops = false;
  }

  private note(settings: Settings, patch: Partial<Settings>): Partial<Settings> {
    for (const name of Object.keys(patch) as SettingName[]) {
      const isUsersOwn = settings[name] !== this.lent[name];
      if (isUsersOwn) this.before = { ...this.before, [name]: settings[name] };
    }
    this.lent = { ...this.lent, ...patch };
    return patch;
  }
}

/** Goes to another mode with the user's maze, and offers that of a ready-made race instead. */
export function leaveRace(context: Context, mode: ModeName): void {
  const { store, loan, keeper, toasts } = context;
  const raced = store.settings;
  const patch = loan.close(raced);
  store.update({ ...patch, mode });
  if (loan.displaced) keeper.show(loan.displaced, 'opened');
  if (!loan.hasPreset) return;
  const again = Object.fromEntries(Object.entries(raced).filter(([name]) => name in patch));
  toasts.tell(words.compare.mazeIsBack, {
    label: words.compare.useRaceMaze,
    run: () => context.generate(again),
  });
}

import type { Maze } from '../../maze/maze.ts';
import type { Recorder } from '../../timeline/recorder.ts';
import type { Autosave } from '../document/autosave.ts';
import type { Store } from '../document/document.ts';
import type { Link } from '../document/link.ts';
import type { Settings } from '../document/settings.ts';
import type { Source } from '../playback/current-maze.ts';
import type { Show, Stage } from '../stage/stage.ts';
import type { Toasts } from '../ui/toasts.ts';
import type { Loan } from './compare/loan.ts';

/** What every mode works with. */
export interface Context {
  readonly store: Store;
  readonly source: Source;
  readonly recorder: Recorder;
  readonly stage: Stage;
  readonly toasts: Toasts;
  readonly keeper: Autosave;
  readonly loan: Loan;
  readonly mode: Mode;
  /** Changes the settings and shows the maze that they give, even in place of the user's own. */
  generate(patch: Partial<Settings>): void;
  newMaze(): void;
  /** Plays the current mode's timeline from its start. */
  replay(): void;
  /** Call when the user has paused, played or moved along the timeline. */
  placeChanged(): void;
  /** Makes a maze from a file or the shelf the current one. */
  open(maze: Maze): void;
  watchSolver(): void;
  /** Loads the page again, just as it is. `note` is then found in `history.state`. */
  reload(note: string): void;
  /** Call when something that the panel shows has changed other than through the store. */
  refreshPanel(): void;
}

/** One of the tabs. It is made once, and hears of changes only while it is the current one. */
export interface Mode extends Show {
  /** Goes under the maze. */
  readonly footer: HTMLElement;
  /** Goes under the panel. */
  readonly side: HTMLElement;
  /** The settings or the maze changed, or the mode has just become current. */
  sync(): void;
  leave(): void;
  /** True if it had a use for the key. */
  onKey(event: KeyboardEvent): boolean;
  /** For modes with a timeline: begin as a link asks, or from the start if it names no step. */
  open?(step: Link['step']): void;
  currentStep?(): Link['step'];
  /** Where the user has paused, if they have. */
  readonly restingStep?: Link['step'];
  readonly stepsPerSecond?: number;
}

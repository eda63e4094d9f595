import type { Grade } from '../../programs/verdict/findings.ts';
import type { Bookmark } from '../document/state.ts';
import type { NotInLink, OwnRun } from '../player/run.ts';
import type { FrameSource } from '../stage/stage.ts';

/** One of the tabs. It is made once, and follows the document only while it is the current one. */
export interface Mode extends FrameSource {
  /** Goes over the maze. */
  readonly top?: HTMLElement;
  /** Goes under the maze. */
  readonly footer: HTMLElement;
  /** Goes under the panel. */
  readonly side: HTMLElement;
  /** Runs in an effect: when the mode becomes current, and again when anything that it read has changed. */
  sync(): void;
  leave(): void;
  /** True if it had a use for the key. */
  onKey(event: KeyboardEvent): boolean;
  /** For modes with a timeline: the step on show, paused or not. */
  readonly currentStep?: Bookmark['step'];
  /** For Code: the verdict on the program as it stands. An effect that reads it follows it. */
  readonly grade?: Grade;
  readonly ownRun?: OwnRun;
  readonly notInLink?: NotInLink;
}

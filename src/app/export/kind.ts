import type { VNode } from 'preact';
import type { Maze } from '../../maze/maze.ts';
import type { Bookmark } from '../../timeline/clock/phases.ts';
import type { Recorder } from '../../timeline/recorder.ts';
import type { Settings } from '../document/settings.ts';
import type { OwnRun } from '../modes/mode.ts';
import type { Snapshot } from '../stage/picture.ts';
import type { ChoiceName, Choices } from './choices.ts';

/** The maze that the dialog was opened on. */
export interface Subject {
  readonly settings: Settings;
  /** An own maze has no recipe, and no making to show. */
  readonly isOwn: boolean;
  readonly recorder: Recorder;
  /** The picture on the page, at a multiple of its size. */
  snapshot(factor: number): Snapshot;
  /** The step on show, if the mode has a timeline. */
  readonly step: Bookmark['step'];
  readonly maze: Maze;
  /** A run of the user's, which a film shows in place of the algorithms. */
  readonly ownRun?: OwnRun;
  readonly stem: string;
  /** A link to the page with other settings, or undefined if the maze is too large for a link. */
  linkWith(patch: Partial<Settings>, isPaused: boolean): string | undefined;
}

export type Progress = (share: number) => void;

export interface Outlook {
  /** The file's name and size, or whatever else is worth knowing beforehand. */
  readonly summary: string;
  readonly warnings?: readonly string[];
}

/** One thing that can be exported. Work stops when its signal is aborted. */
export interface Kind {
  readonly choices: readonly ChoiceName[];
  /** Named sets of choices to begin from. The first set is the default. */
  readonly presets?: Readonly<Record<string, Partial<Choices>>>;
  /** What the button says in place of "Download". */
  readonly verb?: string;
  /** Says what would be exported. Throws if the export cannot be made. */
  check(choices: Choices): Outlook | Promise<Outlook>;
  preview(choices: Choices, signal: AbortSignal): Promise<VNode>;
  /** Returns what to tell the user. */
  run(choices: Choices, signal: AbortSignal, onProgress: Progress): Promise<string>;
}

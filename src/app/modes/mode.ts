import type { Signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Ending } from '../../analysis/race.ts';
import type { Statistics } from '../../analysis/statistics.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Recorder } from '../../timeline/recorder.ts';
import type { ProgramJob, Recording } from '../../timeline/recording.ts';
import type { MazeDocument } from '../document/document.ts';
import type { Task } from '../lessons/lesson-file.ts';
import type { Panel } from '../panel/panel.ts';
import type { Player } from '../player/player.ts';
import type { Run } from '../player/run.ts';
import type { Incoming } from '../ui/incoming.ts';
import type { Lazy } from '../ui/lazy.ts';
import type { Toasts } from '../ui/toasts.tsx';
import type { CurrentMaze } from './current-maze.ts';
import type { PageStage, Show } from './page-stage.ts';

/** The parts of the page that a mode is made with. */
export interface Parts {
  readonly doc: MazeDocument;
  readonly current: CurrentMaze;
  readonly recorder: Recorder;
  readonly stage: PageStage;
  readonly panel: Lazy<Panel>;
  readonly toasts: Toasts;
  /** What a lesson has asked the learner to do. */
  readonly task: Signal<Task | undefined>;
  /** The user's function, once it is entered for a race. The document does not hold it, so no link can start it. */
  readonly racer: Signal<Racer | undefined>;
  copyLink(step: number): void;
  share(): void;
}

/** One of the tabs. A mode is made once; its views exist, and its player has runs, only while it is the current one. */
export interface Mode extends Show {
  /** A mode's views go above the maze, on top of it, under it, and under the panel. */
  readonly views: { readonly [Slot in 'top' | 'overlay' | 'footer' | 'side']?: ComponentChildren };
  readonly player?: Player;
  /** Whether the picture shows the document's finished maze, so that its ends and walls can be changed there. */
  readonly isTouchable?: boolean;
  /** Returns true if the mode had a use for the key. */
  onKey(event: KeyboardEvent): boolean;
  /** Opens what was dropped or pasted. Returns false if this mode has no use for it. */
  receive?(contents: readonly Incoming[]): Promise<boolean>;
  /** Shows the saved run of a mouse or a program. */
  openRun?(file: string): Promise<void>;
  /** Whether a lesson's task has been done here. An effect that asks follows the answer. */
  hasDone?(task: Task): boolean;
  readonly ownRun?: OwnRun;
  /** Set while a script brings its own maze, which the panel's settings have no say in. A `random` one follows the seed. */
  readonly ownMaze?: 'fixed' | 'random';
  readonly notInLink?: NotInLink;
}

export interface Racer {
  readonly name: string;
  readonly generates: boolean;
  record(job: ProgramJob, signal: AbortSignal, onNews: () => void): Recording;
  /** Gives a way to run on each maze of a survey, keeping no steps, until `signal` aborts. */
  sampler(
    signal: AbortSignal,
  ): (maze: Maze, seed: string) => Promise<{ statistics: Statistics; ending: Ending }>;
}

/** The run of a user's program or mouse. Exports are about this run, and about its maze. */
export interface OwnRun {
  readonly maze: Maze;
  /** The beginning of a file's name. */
  readonly stem: string;
  /** Makes the run anew, so that a film leaves the page's own playback alone. */
  copy(): Promise<Run>;
}

/** A mode gives this when it shows something that no link can hold. Save then writes that in place of the maze. */
export interface NotInLink {
  readonly why: string;
  save(): void;
}

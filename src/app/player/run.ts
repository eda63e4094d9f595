import type { Sentence } from '../../algorithms/text/types.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Presenter } from '../../views/scene/presenter.ts';
import type { Scene } from '../../views/scene/scene.ts';

/** One run, with the picture and the words of the step that its presenter is on. */
export interface Run {
  readonly presenter: Presenter;
  readonly name: string;
  scene(): Scene;
  sentence(): Sentence;
}

/** The run of a user's program or mouse. Exports are about it, and about its maze. */
export interface OwnRun {
  readonly maze: Maze;
  /** The beginning of a file's name. */
  readonly stem: string;
  /** A new one each time, so that the page's own playback is left alone. */
  narrate(): Promise<Run>;
}

/** Something on show that no link can hold. Save writes it, in place of the maze. */
export interface NotInLink {
  readonly why: string;
  save(): void;
}

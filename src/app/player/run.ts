import type { Sentence } from '../../algorithms/text/types.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Phase } from '../../timeline/clock/phases.ts';
import type { Recording } from '../../timeline/recording.ts';
import type { Scene } from '../../views/scene/scene.ts';
import type { Profile } from './profile.ts';

/** The steps of one algorithm, program or mouse. `decorate` and `sentence` describe the step that its replay is on. */
export interface Run {
  readonly name: string;
  readonly recording: Recording;
  /** Adds the run's own marks to its scene. Returns undefined if the run has no maze to draw. */
  decorate?(scene: Scene): Scene | undefined;
  sentence(): Sentence;
  /** The nearest step after (1) or before (-1) another that is worth jumping to. */
  findNotable(from: number, direction: -1 | 1): number | undefined;
}

/** A run, and how many steps of the timeline come before it. */
export interface PlacedRun {
  readonly run: Run;
  readonly offset: number;
}

export interface ProfiledPhase extends Phase {
  readonly profile?: Profile;
}

export interface Playlist {
  readonly runs: readonly Run[];
  readonly phases: readonly ProfiledPhase[];
  /** The runs of a race are shown side by side, on a clock that counts cells looked at. Others follow one another. */
  readonly isRace?: boolean;
  /** What the tree view is drawn from, as far as that is known. A playlist without this has no tree view. */
  readonly tree?: { readonly maze: Maze | undefined; readonly solving: Recording | undefined };
}

export function placeRuns(runs: readonly Run[]): PlacedRun[] {
  const lengthOf = (some: readonly Run[]): number =>
    some.reduce((sum, { recording }) => sum + recording.length, 0);
  return runs.map((run, i) => ({ run, offset: lengthOf(runs.slice(0, i)) }));
}

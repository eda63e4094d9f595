import type { Sentence } from '../../algorithms/text/types.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Recording } from '../../timeline/recording.ts';
import { presenterOf } from '../../views/scene/presenter.ts';
import { textOf } from '../text/algorithm-text.ts';
import { sentenceFor } from '../text/step-sentence.ts';
import { words } from '../text/words.ts';
import { phaseOf } from './jobs.ts';
import type { Player } from './player.ts';
import { profileOf } from './profile.ts';
import type { Playlist, ProfiledPhase, Run } from './run.ts';

export const algorithmRun = (recording: Recording, name = textOf(recording.job).name): Run => ({
  name,
  recording,
  sentence() {
    const presenter = presenterOf(recording);
    return presenter ? sentenceFor(presenter) : [''];
  },
  findNotable(from, direction) {
    const [, ...lines] = recording.replay?.display.notable ?? [];
    return recording.replay?.trace.find(lines, from, direction);
  },
});

export const PHASE_CHOICES = ['both', 'generate', 'solve'] as const;

/** The making of a maze and its solving. A part is undefined until it has begun, and a drawn maze has no making. */
interface MazeStory {
  readonly generation: Recording | undefined;
  readonly maze: Maze | undefined;
  readonly solving: Recording | undefined;
}

/** Plays the making of a maze, its solving, or one after the other. */
export function storyPlaylist(
  { generation, maze, solving }: MazeStory,
  shown: (typeof PHASE_CHOICES)[number] = 'both',
): Playlist {
  const making = shown === 'solve' ? undefined : generation;
  const hasSolver = shown !== 'generate' || !generation;
  const recordings = [making, hasSolver && solving].flatMap((recording) => recording || []);
  const phases: ProfiledPhase[] = recordings.map((recording) => ({
    ...phaseOf(recording === making ? 'generate' : 'solve', recording),
    profile: profileOf(recording),
  }));
  // The solver's segment is there from the start, so that the timeline does not jump when it begins.
  if (hasSolver && !solving) {
    const hasFailed = generation?.failure !== undefined;
    const expectedLength = hasFailed ? 0 : (generation?.replay?.cells ?? 0);
    phases.push({ name: 'solve', length: 0, expectedLength, isComplete: hasFailed });
  }
  return { runs: recordings.map((recording) => algorithmRun(recording)), phases, tree: { maze, solving } };
}

/** The sentence of the step on show, or at the end of a story that broke off, the fact that it did. */
export function storySentence(player: Player): Sentence | undefined {
  const narration = player.narration.value;
  const failed = narration?.playlist.runs.find(({ recording }) => recording.failure)?.recording;
  if (!failed || (narration?.run && !narration.isAtEnd)) return narration?.run?.sentence();
  if (failed.failure?.key === 'traceTooLarge') return [words.stoppedEarly];
  return [failed.job.kind === 'generate' ? words.cannotGenerate : words.cannotSolve];
}

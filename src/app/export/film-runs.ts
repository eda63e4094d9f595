import { recipeOf } from '../../algorithms/recipe.ts';
import { InputError } from '../../messages/message.ts';
import type { Job } from '../../timeline/recorder/job.ts';
import type { Recording } from '../../timeline/recording.ts';
import { storyPlaylist } from '../player/algorithm-runs.ts';
import { treeCode } from '../player/arranger.ts';
import { generateJob, phaseOf, solveJob } from '../player/jobs.ts';
import type { Playlist } from '../player/run.ts';
import type { Choices } from './choices.ts';
import type { Subject } from './kind.ts';

/** The runs that a film is drawn from, recorded anew so that the page's own playback is left alone. */
export class FilmRuns {
  private readonly work = new AbortController();
  private generation: Promise<Recording> | undefined;
  private solving: Promise<Recording> | undefined;

  constructor(private readonly subject: Subject) {}

  async playlist(phases: Choices['phases']): Promise<Playlist> {
    const { maze, settings, isOwn, ownRun } = this.subject;
    const hasTree = settings.show !== 'maze' && !['mouse', 'route'].includes(settings.mode);
    if (hasTree) await treeCode.load();
    if (ownRun) {
      const run = await ownRun.copy();
      return {
        runs: [run],
        phases: [phaseOf('run', run.recording)],
        tree: hasTree ? { maze, solving: run.recording } : undefined,
      };
    }
    const shown = isOwn ? 'solve' : phases;
    if (shown !== 'solve') this.generation ??= this.record(generateJob(recipeOf(settings), settings.picks));
    if (shown !== 'generate' || hasTree)
      this.solving ??= this.record(solveJob(maze, settings.solver, settings, settings.turns));
    const playlist = storyPlaylist(
      { maze, generation: await this.generation, solving: await this.solving },
      shown,
    );
    const failure = playlist.runs.map(({ recording }) => recording.failure).find(Boolean);
    if (failure) throw new InputError(failure);
    return playlist;
  }

  drop(): void {
    this.work.abort();
  }

  private record(job: Job): Promise<Recording> {
    return new Promise((resolve) => {
      const check = (): unknown => recording.isComplete && resolve(recording);
      const recording = this.subject.recorder.record(job, this.work.signal, check);
      check();
    });
  }
}

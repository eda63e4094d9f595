import { InputError } from '../../messages/message.ts';
import type { Job } from '../../timeline/recorder/job.ts';
import { Presenter } from '../../views/scene/presenter.ts';
import type { Arrangement } from '../../views/surfaces/surface.ts';
import { BLENDS, MOST_CELLS_IN_TREE } from '../../views/tree/blend.ts';
import { TreeView } from '../../views/tree/tree-view.ts';
import { recipeOf } from '../document/settings.ts';
import { solveJob } from '../player/jobs.ts';
import type { Run } from '../player/run.ts';
import { textOf } from '../text/algorithm-text.ts';
import { sentenceFor } from '../text/step-sentence.ts';
import type { Choices } from './choices.ts';
import type { Subject } from './kind.ts';

/** The runs that a film is drawn from. They are recorded anew, so that the page's own playback is left alone. */
export class FilmRuns {
  private readonly work = new AbortController();
  private generator: Promise<Presenter> | undefined;
  private solver: Promise<Presenter> | undefined;

  constructor(private readonly subject: Subject) {}

  async narrated(phases: Choices['phases']): Promise<Run[]> {
    const { settings, isOwn, ownRun } = this.subject;
    if (ownRun) return [await ownRun.narrate()];
    const wanted: Promise<Presenter>[] = [];
    if (!isOwn && phases !== 'solve') {
      this.generator ??= this.record({ kind: 'generate', recipe: recipeOf(settings) });
      wanted.push(this.generator);
    }
    if (isOwn || phases !== 'generate') wanted.push(this.solving());
    return (await Promise.all(wanted)).map((presenter) => ({
      presenter,
      name: textOf(presenter.recording.job).name,
      scene: () => presenter.scene(),
      sentence: () => sentenceFor(presenter),
    }));
  }

  /** As in the page. Undefined for the maze alone. */
  async arrangement(): Promise<Arrangement | undefined> {
    const { maze, settings, ownRun } = this.subject;
    if (settings.mode === 'mouse' || settings.show === 'maze' || maze.countCells() > MOST_CELLS_IN_TREE)
      return undefined;
    const solver = ownRun ? (await ownRun.narrate()).presenter : await this.solving().catch(() => undefined);
    return new TreeView(maze, solver?.recording.verdict && solver.replay).arranged(BLENDS[settings.show]);
  }

  drop(): void {
    this.work.abort();
  }

  private solving(): Promise<Presenter> {
    const { maze, settings } = this.subject;
    this.solver ??= this.record(solveJob(maze, settings.solver, settings));
    return this.solver;
  }

  private record(job: Job): Promise<Presenter> {
    return new Promise((resolve, reject) => {
      const recording = this.subject.recorder.record(job, this.work.signal, () => {
        if (recording.failure) reject(new InputError(recording.failure));
        else if (recording.isComplete && recording.replay)
          resolve(new Presenter(recording, recording.replay));
      });
    });
  }
}

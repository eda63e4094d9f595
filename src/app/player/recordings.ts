import { computed, effect } from '@preact/signals';
import type { Job } from '../../timeline/recorder/job.ts';
import type { AnyJob, Recording } from '../../timeline/recording.ts';
import { Revision } from '../ui/revision.ts';

/** Mazes are told apart by their arrays, which nothing changes once a maze is shared. */
function isSameJob(a: AnyJob, b: AnyJob): boolean {
  const withoutCells = (job: AnyJob): string =>
    JSON.stringify({
      ...job,
      maze: job.kind !== 'generate' && [job.maze.diagonal, job.maze.start, job.maze.goals],
    });
  const cellsOf = (job: AnyJob): unknown => job.kind !== 'generate' && job.maze.open;
  return withoutCells(a) === withoutCells(b) && cellsOf(a) === cellsOf(b);
}

/** Holds a recording of each job that is wanted just now, and drops the others to free their memory. */
export class Recordings<Wanted extends AnyJob = Job> {
  private readonly news = new Revision();
  /** A closure made in `hold` would keep the dropped recordings alive, and through them all that came before. */
  private readonly onNews = (): void => this.news.advance();
  private held: { recording: Recording; stop: AbortController }[] = [];
  private readonly current = computed(() => this.hold(this.wanted()));

  constructor(
    private readonly recorder: { record(job: Wanted, signal: AbortSignal, onNews: () => void): Recording },
    private readonly wanted: () => readonly Wanted[],
  ) {
    effect(() => void this.current.value);
  }

  /** The recordings, in the order of their jobs. An effect that reads them runs again whenever more steps have arrived. */
  get all(): readonly Recording[] {
    return this.news.follow(this.current.value);
  }

  private hold(jobs: readonly Wanted[]): Recording[] {
    const spare = [...this.held];
    const kept = jobs.map((job) => {
      const index = spare.findIndex(({ recording }) => isSameJob(job, recording.job));
      return index < 0 ? undefined : spare.splice(index, 1)[0];
    });
    for (const { stop } of spare) stop.abort();
    this.held = jobs.map((job, i) => {
      const stop = new AbortController();
      return kept[i] ?? { stop, recording: this.recorder.record(job, stop.signal, this.onNews) };
    });
    return this.held.map(({ recording }) => recording);
  }
}

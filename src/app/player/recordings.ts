import { computed, effect, signal } from '@preact/signals';
import type { Job } from '../../timeline/recorder/job.ts';
import type { AnyJob, Recording } from '../../timeline/recording.ts';

/** One phase, and how many steps of the timeline come before it. */
export interface PlacedRecording {
  readonly recording: Recording;
  readonly offset: number;
}

/** Mazes are told apart by their arrays, which nothing changes once a maze is shared. */
function isSameJob(a: AnyJob, b: AnyJob): boolean {
  const gist = (job: AnyJob): string =>
    JSON.stringify({ ...job, maze: job.kind !== 'generate' && job.maze.diagonal });
  const cellsOf = (job: AnyJob): unknown => job.kind !== 'generate' && job.maze.open;
  return gist(a) === gist(b) && cellsOf(a) === cellsOf(b);
}

/** A recording of each job that is wanted just now. The others are dropped, and give their memory back. */
export class Recordings<Wanted extends AnyJob = Job> {
  private readonly news = signal(0);
  private held: { recording: Recording; stop: AbortController }[] = [];
  private readonly current = computed(() => this.hold(this.wanted()));

  constructor(
    private readonly recorder: { record(job: Wanted, signal: AbortSignal, onNews: () => void): Recording },
    private readonly wanted: () => readonly Wanted[],
  ) {
    effect(() => void this.current.value);
  }

  /** An effect that reads this runs again whenever more of any has arrived. */
  get all(): readonly Recording[] {
    void this.news.value;
    return this.current.value;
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
      return kept[i] ?? { stop, recording: this.recorder.record(job, stop.signal, () => this.news.value++) };
    });
    return this.held.map(({ recording }) => recording);
  }
}

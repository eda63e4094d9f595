import { gridOf } from '../maze/grids/create-grid.ts';
import { reasonOf } from '../messages/message.ts';
import { WorkerClient } from '../workers/client.ts';
import type { Job, Report } from './recorder/job.ts';
import { record } from './recorder/record.ts';
import workerUrl from './recorder/worker.ts?sharing';
import { Recording } from './recording.ts';

/** Up to this size, a run is usually recorded sooner than it could go to the worker and back. */
const MOST_CELLS_AT_ONCE = 50_000;
/** A run that has taken this long is given to the worker after all. */
const MOST_MS_AT_ONCE = 80;
/** The first runs of an algorithm are slow, since its code is not yet compiled. So it gets several tries. */
const MOST_TRIES = 3;
/** While jobs are dropped almost as soon as they are asked for, as in a drag, each waits this long to see if it is the last. */
const SETTLING_MS = 120;

/** Records small runs at once, so that they can follow the pointer, and all others in a worker. */
export class Recorder {
  /** By algorithm and size, how many runs in a row were too slow to record at once. */
  private readonly slowRuns = new Map<string, number>();
  private streamEndsAt = 0;
  private readonly client = new WorkerClient<Job, void, readonly Report[]>(
    new Worker(workerUrl, { type: 'module' }),
  );

  /** The recording may be complete at once; if not, `onNews` is called whenever more has arrived. It counts against the memory budget until `signal` aborts. */
  record(job: Job, signal: AbortSignal, onNews: () => void): Recording {
    const recording = new Recording(job);
    for (const report of this.recordAtOnce(job)) recording.receive(report);
    if (recording.isComplete) return recording;
    const receive = (reports: readonly Report[]): void => {
      for (const report of reports) recording.receive(report);
      onNews();
    };
    const send = (): unknown =>
      signal.aborted ||
      this.client.call(job, { signal, onNews: receive }).catch((error) => {
        if (!signal.aborted && !recording.isComplete) receive([{ kind: 'failed', reason: reasonOf(error) }]);
      });
    const askedAt = performance.now();
    signal.addEventListener('abort', () => {
      if (performance.now() - askedAt < 2 * SETTLING_MS) this.streamEndsAt = performance.now() + SETTLING_MS;
    });
    if (askedAt < this.streamEndsAt) setTimeout(send, SETTLING_MS);
    else send();
    return recording;
  }

  /** Returns all of a run's reports, or none if it is too large or too slow. */
  private recordAtOnce(job: Job): Report[] {
    const { cellCount } = gridOf(job.kind === 'generate' ? job.recipe : job.maze);
    const kind = `${job.kind === 'generate' ? job.recipe.algorithm : job.solver} ${Math.round(Math.log2(cellCount))}`;
    const tries = this.slowRuns.get(kind) ?? 0;
    // A difficulty makes many mazes before the first step, with no pause in which to give up.
    const isGraded = job.kind === 'generate' && job.recipe.difficulty !== 'any';
    if (cellCount > MOST_CELLS_AT_ONCE || tries >= MOST_TRIES || isGraded) return [];
    const [reports, deadline] = [[] as Report[], performance.now() + MOST_MS_AT_ONCE];
    this.slowRuns.set(kind, tries + 1);
    for (const report of record(job)) {
      if (report) reports.push(report);
      else if (performance.now() > deadline) return [];
    }
    this.slowRuns.delete(kind);
    return reports;
  }
}

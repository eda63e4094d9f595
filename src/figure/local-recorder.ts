import type { Display } from '../algorithms/common/display.ts';
import { JobQueue } from '../timeline/recorder/job-queue.ts';
import type { Reports } from '../timeline/recorder/record.ts';
import { type AnyJob, Recording } from '../timeline/recording.ts';

/** The host page gets its turn after this much work. */
const SLICE_MS = 6;

/**
 * Records runs in the page's own thread, a slice at a time. A script from another origin cannot start a worker, and
 * most figures are done in one slice.
 */
export class LocalRecorder {
  private readonly queue = new JobQueue();
  private readonly receivers = new Map<number, (reports: ReturnType<JobQueue['work']>['reports']) => void>();
  private lastId = 0;
  private isActive = false;
  private isScheduled = false;

  /** `display` is for a job that is no built-in algorithm's. `onNews` is called whenever more has been recorded. */
  record(
    job: AnyJob,
    reports: Reports,
    signal: AbortSignal,
    onNews: () => void,
    display?: Display,
  ): Recording {
    const [id, recording] = [++this.lastId, new Recording(job)];
    this.queue.add(id, reports);
    this.receivers.set(id, (arrived) => {
      for (const report of arrived) recording.receive(report, display);
      onNews();
    });
    signal.addEventListener('abort', () => {
      this.queue.drop(id);
      this.receivers.delete(id);
    });
    this.schedule(queueMicrotask);
    return recording;
  }

  /** Starts or stops the work in the background. */
  setActive(isActive: boolean): void {
    this.isActive = isActive;
    this.schedule(queueMicrotask);
  }

  /** Works on all jobs, and on those that they lead to, until they are done or the time is up. */
  work(milliseconds = Number.POSITIVE_INFINITY): void {
    const deadline = performance.now() + milliseconds;
    const hasTime = (): boolean => performance.now() < deadline;
    while (!this.queue.isIdle && hasTime()) {
      const { id, reports } = this.queue.work(hasTime);
      this.receivers.get(id)?.(reports);
    }
  }

  private schedule(defer: (work: () => void) => unknown): void {
    if (this.isScheduled || !this.isActive || this.queue.isIdle) return;
    this.isScheduled = true;
    defer(() => {
      if (this.isActive) this.work(SLICE_MS);
      this.isScheduled = false;
      this.schedule(setTimeout);
    });
  }
}

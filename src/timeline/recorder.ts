import { reasonOf } from '../messages/message.ts';
import { WorkerClient } from '../workers/client.ts';
import type { Job, Report } from './recorder/job.ts';
import workerUrl from './recorder/worker.ts?sharing';
import { Recording } from './recording.ts';

/** The page's side of the recording worker. */
export class Recorder {
  private readonly client = new WorkerClient<Job, void, readonly Report[]>(
    new Worker(workerUrl, { type: 'module' }),
  );

  /** `onNews` is called whenever more has arrived. The recording counts against the memory budget until `signal` aborts. */
  record(job: Job, signal: AbortSignal, onNews: () => void): Recording {
    const recording = new Recording(job);
    const receive = (reports: readonly Report[]): void => {
      for (const report of reports) recording.receive(report);
      onNews();
    };
    this.client.call(job, { signal, onNews: receive }).catch((error) => {
      if (!signal.aborted && !recording.isComplete) receive([{ kind: 'failed', reason: reasonOf(error) }]);
    });
    return recording;
  }
}

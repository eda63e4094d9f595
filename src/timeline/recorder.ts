import { message } from '../messages/message.ts';
import type { Job, Reply, Request } from './recorder/job.ts';
import { Recording } from './recording.ts';

interface Order {
  readonly recording: Recording;
  readonly onNews: () => void;
}

/** The page's side of the recording worker. */
export class Recorder {
  private readonly worker = new Worker(new URL('./recorder/worker.ts', import.meta.url), { type: 'module' });
  private readonly orders = new Map<number, Order>();
  private lastId = 0;
  private isBroken = false;

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.deliver(data);
    this.worker.onerror = () => {
      this.isBroken = true;
      for (const id of this.orders.keys()) this.fail(id);
    };
  }

  /** Starts a job. `onNews` is called whenever more of it has arrived. */
  record(job: Job, onNews: () => void): Recording {
    const recording = new Recording(job);
    const id = ++this.lastId;
    this.orders.set(id, { recording, onNews });
    this.worker.postMessage({ id, job } satisfies Request);
    if (this.isBroken) queueMicrotask(() => this.fail(id));
    return recording;
  }

  /** Stops a recording if it is still running, and returns its share of the memory budget. */
  drop(recording: Recording | undefined): void {
    for (const [id, order] of this.orders) {
      if (order.recording !== recording) continue;
      this.orders.delete(id);
      this.worker.postMessage({ id } satisfies Request);
    }
  }

  private deliver({ id, reports }: Reply): void {
    const order = this.orders.get(id);
    if (!order || reports.length === 0) return;
    for (const report of reports) order.recording.receive(report);
    order.onNews();
  }

  private fail(id: number): void {
    if (this.orders.get(id)?.recording.isComplete) return;
    this.deliver({ id, reports: [{ kind: 'failed', reason: message('workerFailed') }] });
  }
}

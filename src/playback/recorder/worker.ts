import type { Report, Request } from '../job.ts';
import { JobQueue } from './job-queue.ts';

const SLICE_MS = 12;

const queue = new JobQueue();
// A message to ourselves lets newer requests in between slices, without the delay of a timer.
const nudge = new MessageChannel();
let isNudged = false;

function schedule(): void {
  if (isNudged || queue.isIdle) return;
  isNudged = true;
  nudge.port2.postMessage(undefined);
}

function buffersOf(report: Report): ArrayBuffer[] {
  if (report.kind === 'steps') return [report.chunk.records.buffer, report.chunk.changes.buffer];
  return report.kind === 'opened' ? [report.looks.buffer] : [];
}

nudge.port1.onmessage = () => {
  isNudged = false;
  if (queue.isIdle) return;
  const deadline = performance.now() + SLICE_MS;
  const reply = queue.work(() => performance.now() < deadline);
  self.postMessage(reply, { transfer: reply.reports.flatMap(buffersOf) });
  schedule();
};

self.onmessage = ({ data }: MessageEvent<Request>) => {
  queue.accept(data);
  schedule();
};

import { type Caller, serve } from '../../workers/server.ts';
import { buffersOf } from '../trace/chunk.ts';
import type { Job, Report } from './job.ts';
import { JobQueue } from './job-queue.ts';
import { record } from './record.ts';

const SLICE_MS = 8;
/** After a large run's first steps the worker rests, so that a machine with few cores can draw them at once. */
const LARGE_CELLS = 200_000;
const REST_MS = 70;

const queue = new JobQueue();
const callers = new Map<number, Caller<readonly Report[]>>();
// A message to ourselves lets newer requests in between slices, without the delay of a timer.
const nudge = new MessageChannel();
let isNudged = false;
let isFirstPictureDue = false;

function schedule(): void {
  if (isNudged || queue.isIdle) return;
  isNudged = true;
  nudge.port2.postMessage(undefined);
}

function transfersOf(report: Report): ArrayBufferLike[] {
  if (report.kind === 'steps') return buffersOf(report.chunk);
  if (report.kind !== 'opened' && report.kind !== 'generated') return [];
  const { open, ground } = report.maze;
  return [open.buffer, ground.buffer, ...(report.kind === 'opened' ? [report.looks.buffer] : [])];
}

nudge.port1.onmessage = () => {
  isNudged = false;
  if (queue.isIdle) return;
  const deadline = performance.now() + SLICE_MS;
  const reply = queue.work(() => performance.now() < deadline);
  isFirstPictureDue ||= reply.reports.some(
    (report) => report.kind === 'opened' && report.cells > LARGE_CELLS,
  );
  const shouldRest = isFirstPictureDue && reply.reports.some(({ kind }) => kind === 'steps');
  if (shouldRest) isFirstPictureDue = false;
  if (reply.reports.length > 0)
    callers.get(reply.id)?.send(reply.reports, reply.reports.flatMap(transfersOf));
  if (shouldRest) setTimeout(schedule, REST_MS);
  else schedule();
};

// A job that is done still counts against the budget, so its call lasts until the page takes it back.
serve(async (job: Job, caller: Caller<readonly Report[]>) => {
  const { id, signal } = caller;
  callers.set(id, caller);
  queue.add(id, record(job));
  schedule();
  await new Promise((resolve) => signal.addEventListener('abort', resolve));
  callers.delete(id);
  queue.drop(id);
});

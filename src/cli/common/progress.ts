import { writeSync } from 'node:fs';
import { isMainThread, Worker, workerData } from 'node:worker_threads';
import { built } from './built.ts';
import { tell } from './terminal.ts';

// Work never pauses for its own report. It leaves a line and a count in shared memory, and a second thread prints them.

const QUIET_MS = 1500;
/** A terminal's line is rewritten; a log gets a new one now and then. */
const [TERMINAL_PAUSE_MS, LOG_PAUSE_MS] = [250, 5000];
const LONGEST_LINE = 200;
const WIPE = '\r\x1b[K';

interface Report {
  /** Shared flags: BUSY while work is under way, SHOWN while a line is on the terminal, and LOCK for who may write. */
  readonly flags: Int32Array;
  readonly count: Float64Array;
  /** What is being done and, after a tab, what is being counted. */
  readonly label: Uint8Array;
  readonly isTerminal: boolean;
}
const [BUSY, SHOWN, LOCK] = [0, 1, 2];

let report: Report | undefined;

function locked({ flags }: Report, write: () => void): void {
  while (Atomics.compareExchange(flags, LOCK, 0, 1) !== 0) Atomics.wait(flags, LOCK, 1, 5);
  try {
    write();
  } finally {
    Atomics.store(flags, LOCK, 0);
  }
}

function startReporter(): Report {
  const started = {
    flags: new Int32Array(new SharedArrayBuffer(12)),
    count: new Float64Array(new SharedArrayBuffer(8)),
    label: new Uint8Array(new SharedArrayBuffer(LONGEST_LINE)),
    isTerminal: process.stderr.isTTY === true,
  };
  // A report that cannot be written is no reason to stop the work.
  new Worker(built('node/cli/common/progress.js'), { workerData: started }).on('error', () => {}).unref();
  return started;
}

/** If `work` takes long, standard error says what is being done, and how many `units` it has counted. */
export async function withProgress<Result>(
  task: string,
  units: string,
  work: (count: (done: number) => void) => Result | Promise<Result>,
): Promise<Result> {
  report ??= startReporter();
  const shared = report;
  const { flags, count, label } = shared;
  locked(shared, () => {
    label.fill(0).set(new TextEncoder().encode(`${task}\t${units}`));
    count[0] = 0;
    flags[BUSY] = 1;
  });
  try {
    return await work((done) => {
      count[0] = done;
    });
  } finally {
    locked(shared, () => {
      flags[BUSY] = 0;
      wipe(shared);
    });
  }
}

function wipe({ flags }: Report): void {
  if (flags[SHOWN]) writeSync(2, WIPE);
  flags[SHOWN] = 0;
}

/** Tells something while work is under way, on a line of its own. */
export function interject(text: string): void {
  report ??= startReporter();
  const shared = report;
  locked(shared, () => {
    wipe(shared);
    tell(text);
  });
}

function printReports(shared: Report): void {
  const { flags, count, label, isTerminal } = shared;
  let [busyFor, dueAt] = [0, QUIET_MS];
  const tick = (): void => {
    busyFor += flags[BUSY] * TERMINAL_PAUSE_MS;
    if (!flags[BUSY] || busyFor < dueAt) return;
    dueAt = busyFor + (isTerminal ? TERMINAL_PAUSE_MS : LOG_PAUSE_MS);
    const [task, units] = new TextDecoder().decode(label.slice(0, label.indexOf(0))).split('\t');
    const counted = count[0] > 0 ? `, ${count[0].toLocaleString('en-US')} ${units}` : '';
    const line = `${task}… ${Math.round(busyFor / 1000)} s${counted}`;
    writeSync(2, isTerminal ? WIPE + line : `${line}\n`);
    flags[SHOWN] = Number(isTerminal);
  };
  setInterval(() => locked(shared, tick), TERMINAL_PAUSE_MS);
}

if (!isMainThread) printReports(workerData);

import { setImmediate as nextTurn } from 'node:timers/promises';

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];
/** The exit status after Ctrl-C. */
export const INTERRUPTED = 130;

/** Makes Ctrl-C and its like abort the returned signal, instead of ending the process. Its reason is the name of what came. */
export function listenForInterruption(): AbortSignal {
  const interruption = new AbortController();
  for (const signal of ENDING_SIGNALS) process.on(signal, () => interruption.abort(signal));
  return interruption.signal;
}

/** Lets short work finish before Ctrl-C takes effect. Listening all the time would keep long work from being stopped. */
export async function uninterrupted(work: () => void): Promise<void> {
  let received: string | undefined;
  const hold = (signal: string): void => {
    received = signal;
  };
  for (const signal of ENDING_SIGNALS) process.on(signal, hold);
  try {
    work();
  } finally {
    // Two turns of the event loop deliver any signal that came during the work.
    await nextTurn().then(nextTurn);
    for (const signal of ENDING_SIGNALS) process.off(signal, hold);
    if (received) process.kill(process.pid, received);
  }
}

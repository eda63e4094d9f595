type Callback = (...given: unknown[]) => unknown;

export const FRAME_MS = 17;

/** Timers run in their order but take no time: the timeline sets the pace. */
export class Timers {
  now = 0;
  private waiting: { id: number; at: number; run: () => unknown; every?: number }[] = [];
  private lastId = 0;

  readonly clear = (id: number): void => {
    this.waiting = this.waiting.filter((timer) => timer.id !== id);
  };

  readonly globals = {
    setTimeout: (run: Callback, delay = 0, ...given: unknown[]) => this.later(() => run(...given), delay),
    setInterval: (run: Callback, delay = 1, ...given: unknown[]) =>
      this.later(() => run(...given), delay, Math.max(1, Number(delay))),
    clearTimeout: this.clear,
    clearInterval: this.clear,
  };

  later(run: () => unknown, delay = 0, every?: number): number {
    this.waiting.push({ id: ++this.lastId, at: this.now + (Number(delay) || 0), run, every });
    return this.lastId;
  }

  /** Runs the timer that is due first, and returns false if there is none. */
  runNext(): boolean {
    const timer = this.waiting.sort((a, b) => a.at - b.at).shift();
    if (!timer) return false;
    this.now = timer.at;
    if (timer.every) this.waiting.push({ ...timer, at: timer.at + timer.every });
    timer.run();
    return true;
  }
}

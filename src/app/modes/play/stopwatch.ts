import { signal } from '@preact/signals';

/** Counts minutes and seconds. The stopwatch wakes once a second, and only while it runs. */
export class Stopwatch {
  readonly reading = signal(clock(0));
  private elapsedMs = 0;
  private runningSince: number | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  private get seconds(): number {
    return (
      (this.elapsedMs + (this.runningSince === undefined ? 0 : performance.now() - this.runningSince)) / 1000
    );
  }

  run(): void {
    if (this.runningSince !== undefined) return;
    this.runningSince = performance.now();
    this.tick();
  }

  stop(): void {
    this.elapsedMs = 1000 * this.seconds;
    this.runningSince = undefined;
    this.tick();
  }

  reset(): void {
    this.runningSince = undefined;
    this.elapsedMs = 0;
    this.tick();
  }

  private tick(): void {
    clearTimeout(this.timer);
    this.reading.value = clock(this.seconds);
    if (this.runningSince !== undefined)
      this.timer = setTimeout(() => this.tick(), 1000 * (1 - (this.seconds % 1)));
  }
}

function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

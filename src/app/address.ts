/** Browsers refuse to rewrite the address many times a second. */
const PAUSE_MS = 300;

/** Keeps the address bar's hash up to date, without adding to the history. */
export class Address {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isStale = false;

  constructor(private readonly currentHash: () => string) {}

  /** `isUrgent` is for what a reload right now must not miss. */
  update(isUrgent = false): void {
    this.isStale = true;
    if (isUrgent || this.timer === undefined) this.write();
  }

  private write(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!this.isStale) return;
    try {
      history.replaceState(null, '', this.currentHash());
      this.isStale = false;
    } catch {
      // Refused for being too frequent; the timer tries again.
    }
    this.timer = setTimeout(() => this.write(), PAUSE_MS);
  }
}

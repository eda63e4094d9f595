/** Browsers refuse to rewrite the address many times a second. */
const PAUSE_MS = 300;

/** Keeps the address bar's hash up to date, without adding to the history. */
export class Address {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isStale = false;

  constructor(private readonly currentHash: () => string) {}

  update(): void {
    this.isStale = true;
    if (this.timer === undefined) this.write();
  }

  private write(): void {
    this.timer = undefined;
    if (!this.isStale) return;
    this.isStale = false;
    history.replaceState(null, '', this.currentHash());
    this.timer = setTimeout(() => this.write(), PAUSE_MS);
  }
}

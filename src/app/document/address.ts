/** Browsers refuse to rewrite the address many times a second. */
const PAUSE_MS = 300;

/** Keeps the address bar's hash up to date, without adding to the history. */
export class Address {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isStale = false;
  /** The hash as it was last written or followed. Any other is a link that has yet to be followed. */
  private known: string | undefined;

  constructor(private readonly currentHash: () => string) {}

  /** `isUrgent` is for what a reload right now must not miss. */
  update(isUrgent = false): void {
    this.isStale = true;
    if (isUrgent || this.timer === undefined) this.write();
  }

  /** The page now shows what the address says, so the address is the page's to write again. */
  markFollowed(): void {
    this.known = location.hash;
    this.update();
  }

  private write(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    // The address changes before `hashchange` says so; writing in between would lose the new link.
    if (!this.isStale || location.hash !== this.known) return;
    try {
      history.replaceState(null, '', this.currentHash());
      this.known = location.hash;
      this.isStale = false;
    } catch {
      // Refused for being too frequent; the timer tries again.
    }
    this.timer = setTimeout(() => this.write(), PAUSE_MS);
  }
}

/*
 * Chrome ignores more than 200 writes to the address in ten seconds, and Safari refuses more than 100.
 * So each write uses up a credit, and credits come back at a steady rate: at most 80 writes in that time.
 */
const MOST_CREDITS = 40;
const MS_PER_CREDIT = 250;
/** Scrubbing and panning leave this many credits for changes that a reload must not miss. */
const RESERVED_CREDITS = 30;
/** At most this many entries wait to be written. Beyond that, the newest replaces the last. */
const MOST_WAITING = 8;

export interface Entry {
  readonly hash: string;
  /** Entries of the same page take each other's place in the browser's history. */
  readonly page: string;
  /** An entry is minor if only the step or the view has changed. Such an entry cannot use the reserved credits. */
  readonly isMinor: boolean;
}

/** Keeps the address bar up to date, with an entry in the browser's history for each maze. */
export class Address {
  private waiting: Entry[] = [];
  /** The entry that was last written or followed. Any other hash is a link that has yet to be followed. */
  private shown: Omit<Entry, 'isMinor'> | undefined;
  private credits = MOST_CREDITS;
  private countedAt = performance.now();
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** Notes that the page now shows the address's link. Until then nothing is written, so that the link is not lost. */
  markFollowed(page: string): void {
    this.shown = { hash: location.hash, page };
    this.waiting = [];
  }

  show(entry: Entry): void {
    const { waiting } = this;
    const replaces = waiting.at(-1)?.page === entry.page || waiting.length === MOST_WAITING;
    const replaced = replaces ? waiting.pop() : undefined;
    waiting.push({ ...entry, isMinor: entry.isMinor && replaced?.isMinor !== false });
    this.write();
  }

  /** With `isLastChance`, all waiting entries are written even without credit. */
  write(isLastChance = false): void {
    clearTimeout(this.timer);
    const now = performance.now();
    this.credits = Math.min(MOST_CREDITS, this.credits + (now - this.countedAt) / MS_PER_CREDIT);
    this.countedAt = now;
    // The address changes before `hashchange` says so; writing in between would lose the new link.
    if (location.hash !== this.shown?.hash) return;
    const needed = this.waiting.every(({ isMinor }) => isMinor) ? RESERVED_CREDITS + 1 : 1;
    try {
      for (; this.waiting.length > 0 && (isLastChance || this.credits >= needed); this.waiting.shift())
        this.enter(this.waiting[0]);
    } catch {
      // The browser has refused the write as too frequent, so it is tried again later.
    }
    if (this.waiting.length > 0) this.timer = setTimeout(() => this.write(), MS_PER_CREDIT);
  }

  private enter({ hash, page }: Entry): void {
    if (hash !== location.hash) {
      this.credits--;
      history[page === this.shown?.page ? 'replaceState' : 'pushState'](null, '', hash);
    }
    this.shown = { hash: location.hash, page };
  }
}

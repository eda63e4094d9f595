import { signal, untracked } from '@preact/signals';
import { whileBusy } from './busy.ts';

/** A part of the page whose script is fetched when it is first wanted. */
export class Lazy<Part> {
  private readonly part = signal<Part | undefined>(undefined);
  private loading: Promise<Part> | undefined;

  constructor(private readonly make: () => Promise<Part>) {}

  /** The part, or undefined while it is on the way. An effect that reads this runs again when it has come. */
  get value(): Part | undefined {
    if (!this.part.value) this.use(() => {});
    return this.part.value;
  }

  /** Runs an action on the part: at once if it is here, and otherwise as soon as it has come. */
  use(action: (part: Part) => unknown): void {
    const part = this.part.peek();
    if (part) action(part);
    else void whileBusy(this.load().then((loaded) => void action(loaded)));
  }

  /** Fetches the part without marking the page as busy. After a failure, the next call tries again. */
  load(): Promise<Part> {
    this.loading ??= untracked(this.make).then(
      (part) => {
        this.part.value = part;
        return part;
      },
      (error) => {
        this.loading = undefined;
        throw error;
      },
    );
    return this.loading;
  }
}

import { signal } from '@preact/signals';

/** Lets effects and views follow an object that is changed in place, such as a growing recording. */
export class Revision {
  private readonly count = signal(0);

  /** Returns the object, and makes the calling effect or view run again after each `advance`. */
  follow<Followed>(object: Followed): Followed {
    void this.count.value;
    return object;
  }

  advance(): void {
    this.count.value = this.count.peek() + 1;
  }
}

import { signal } from '@preact/signals';
import { whileBusy } from './busy.ts';

/** A part of the page whose script is fetched when it is first wanted. */
export class Lazy<Part> {
  private readonly part = signal<Part | undefined>(undefined);
  private loading: Promise<Part> | undefined;

  constructor(private readonly make: () => Promise<Part>) {}

  /** Undefined while it is on the way. An effect that reads it runs again when it has come. */
  get value(): Part | undefined {
    if (!this.part.value) void this.load();
    return this.part.value;
  }

  async load(): Promise<Part> {
    this.loading ??= whileBusy(this.make());
    try {
      const part = await this.loading;
      this.part.value = part;
      return part;
    } catch (error) {
      this.loading = undefined;
      throw error;
    }
  }
}

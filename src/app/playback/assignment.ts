import { signal } from '@preact/signals';

/** What a lesson wants predicted: the very next choices, in place of ten from all over the run. */
export const assignment = signal<{ readonly count: number; onDone(): void } | undefined>(undefined);

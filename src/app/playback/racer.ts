import { signal } from '@preact/signals';
import type { ProgramJob, Recording } from '../../timeline/recording.ts';

export interface Racer {
  readonly name: string;
  readonly generates: boolean;
  record(job: ProgramJob, signal: AbortSignal, onNews: () => void): Recording;
}

/** The user's function, once they have entered it for a race. It is no part of the document, so no link can start it. */
export const racer = signal<Racer | undefined>(undefined);

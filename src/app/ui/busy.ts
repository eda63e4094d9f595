import { signal } from '@preact/signals';

const waits = signal(0);

export const isBusy = (): boolean => waits.value > 0;

/** Marks the page as busy, for the pointer and for screen readers, until something that was asked for has come. */
export function whileBusy<Result>(work: Promise<Result>): Promise<Result> {
  const count = (change: number): void => {
    waits.value = waits.peek() + change;
  };
  count(1);
  return work.finally(() => count(-1));
}

let waits = 0;

/** Marks the page as busy, for the pointer and for screen readers, until something that was asked for has come. */
export function whileBusy<Result>(work: Promise<Result>): Promise<Result> {
  const count = (change: number): void => {
    waits += change;
    document.body.ariaBusy = String(waits > 0);
  };
  count(1);
  return work.finally(() => count(-1));
}

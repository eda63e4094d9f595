import type { Ending } from '../protocol/task.ts';

/** Node's `util.inspect`, or the page's copy of it. */
export type Inspect = (value: unknown, options?: { maxArrayLength: number; breakLength: number }) => string;

export function answerOf(value: unknown, inspect: Inspect): Ending['answer'] {
  if (value === null || value === undefined) return null;
  const isRoute =
    Array.isArray(value) &&
    value.every((cell) => Number.isSafeInteger(cell?.x) && Number.isSafeInteger(cell?.y));
  return isRoute
    ? value.map(({ x, y }) => [x, y])
    : inspect(value, { maxArrayLength: 4, breakLength: Infinity });
}

/** An error in words. The engine quotes the program in some messages, and so our calls in it, which are taken out. */
export function textOf(error: unknown, inspect: Inspect): string {
  const text = error instanceof Error ? `${error.name}: ${error.message}` : `Uncaught ${inspect(error)}`;
  return text.replace(/\$mazescope\.\w+(\(\.\.\.\))?/g, '…');
}

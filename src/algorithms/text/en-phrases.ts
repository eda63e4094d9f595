import { number } from './en-numbers.ts';
import type { Facts, Sentence } from './types.ts';

export const WALLED = 'Every wall is standing.';
export const SEPARATE = 'Every cell starts as its own region.';
export const READY = 'The maze is ready.';

export const started = (s: Facts): Sentence => [`Starting at ${s.at}.`];
export const traced = (): Sentence => ['Reached the goal.', 'The route is traced back from it.'];
export const lowestF = (s: Facts<'f' | 'g' | 'h'>): string =>
  `Its f is the lowest: ${number(s.g)} so far + ${number(s.h)} to go = ${number(s.f)}.`;

import { cost, number } from './en-numbers.ts';
import type { Facts, Sentence } from './types.ts';

export const WALLED = 'Every wall is standing.';
export const SEPARATE = 'Every cell starts as its own region.';
export const READY = 'The maze is ready.';

export const started = (s: Facts): Sentence => [`Starting at ${s.at}.`];
export const traced = (): Sentence => ['Reached the goal.', 'The route is traced back from it.'];
export const startedAtRandom = (s: Facts<'options'>): Sentence => [
  `Started at ${s.at}.`,
  `Each of the ${number(s.options)} cells had the same chance.`,
];

/** `what` is a noun with a plain plural. */
export const drawn = ({ options }: Facts<'options'>, what: string): string =>
  options === 1 ? `It was the only ${what}.` : `It was drawn from ${number(options)} ${what}s.`;

const BY_PLACE = 'so the smaller y, then x, goes first';
const hair = (own: number, rival: number): string => (cost(own) === cost(rival) ? 'a hair over ' : '');

/** Why a cell left a heap that goes by one number. */
export function lowestOf(s: Facts<'options' | 'ties'>, name: string, own: number, rival: number): string {
  if (s.options === 1) return 'It was the only open cell.';
  return s.ties
    ? `${s.rival} has ${name} ${cost(rival)} too, ${BY_PLACE}.`
    : `That is the lowest of ${number(s.options)}; next is ${s.rival} with ${hair(own, rival)}${cost(rival)}.`;
}

export function tookLowestF(s: Facts<'options' | 'ties' | 'f' | 'g' | 'h' | 'rivalG' | 'rivalH'>): Sentence {
  const lead = `Took ${s.at}: f = g + h = ${cost(s.g)} + ${cost(s.h)} = ${cost(s.f)}.`;
  if (s.options === 1) return [lead, 'It was the only open cell.'];
  const sum = `${cost(s.rivalG)} + ${cost(s.rivalH)}`;
  const reasons = [
    `The next lowest is ${s.rival}, with ${sum} = ${hair(s.f, s.rivalG + s.rivalH)}${cost(s.rivalG + s.rivalH)}.`,
    `${s.rival} ties with ${sum}, so the lower h goes first.`,
    `${s.rival} has ${sum} too, ${BY_PLACE}.`,
  ];
  return [lead, reasons[s.ties]];
}

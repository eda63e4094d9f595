import { cost, number } from './en-numbers.ts';
import type { Facts, Sentence } from './types.ts';

export const WALLED = 'Every wall is standing.';
export const SEPARATE = 'Every cell starts as its own region.';
export const READY = 'The maze is ready.';

export const started = (s: Facts): Sentence => [`Starting at ${s.at}.`];
export const traced = (): Sentence => ['Reached the goal.', 'The route is traced back from it.'];
export const startedAtRandom = (s: Facts<'cells'>): Sentence => [
  `Started at ${s.at}.`,
  `Each of the ${number(s.cells)} cells had the same chance.`,
];

/** Says how many there were to draw from. `what` is a noun with a plain plural; a `chance` of 0 is left unsaid. */
export function drawnFrom(count: number, what: string, chance = 0): string {
  if (count === 1) return `It was the only ${what}.`;
  const odds = chance > 0 ? `, with a chance of ${number(100 * chance)}%` : '';
  return `It was drawn from ${number(count)} ${what}s${odds}.`;
}

export const drawn = (s: Facts<'options' | 'unevenChance'>, what: string): string =>
  drawnFrom(s.options, what, s.unevenChance);

/** Rewords a generator's `about` where a grain has made the usual words untrue. */
export const grained = (grain: number, rest: string): string =>
  `The grain favors passages ${grain > 0 ? 'along' : 'across'} the rows. ${rest}`;

/** Words the odds of a random walk's step. */
export const oneOfWays = (s: Facts<'options' | 'unevenChance'>): string =>
  `1 of ${s.options} ways${s.unevenChance ? `, with a chance of ${number(100 * s.unevenChance)}%` : ''}`;

/** Why a walker took one of several ways, where its `order` is not the fixed one. */
export const byOrder = (s: Facts<'options', { order: string }>): string =>
  s.dials.order === 'goal'
    ? `Of its ${s.options} ways, this one is nearest the goal in a straight line.`
    : drawnFrom(s.options, 'way');

const BY_PLACE = 'so the smaller y, then x, goes first';
const hair = (own: number, rival: number): string => (cost(own) === cost(rival) ? 'a hair over ' : '');

/** Says why a cell was taken from a heap that is ordered by one number. */
export function lowestOf(s: Facts<'options' | 'ties'>, name: string, own: number, rival: number): string {
  if (s.options === 1) return 'It was the only open cell.';
  return s.ties
    ? `${s.rival} has ${name} ${cost(rival)} too, ${BY_PLACE}.`
    : `That is the lowest of ${number(s.options)}; next is ${s.rival} with ${hair(own, rival)}${cost(rival)}.`;
}

/** How f is written, with its weight unless that is 1. */
export const sumOf = (g: string, h: string, weight = 1): string =>
  weight === 1 ? `${g} + ${h}` : `${g} + ${cost(weight)} × ${h}`;

export function tookLowestF(
  s: Facts<
    'options' | 'ties' | 'key' | 'g' | 'h' | 'rivalKey' | 'rivalG' | 'rivalH',
    { weight?: number; ties?: string; heuristic: string }
  >,
): Sentence {
  const { weight, ties } = s.dials;
  const lead = `Took ${s.at}: f = ${sumOf('g', 'h', weight)} = ${sumOf(cost(s.g), cost(s.h), weight)} = ${cost(s.key)}.`;
  if (s.options === 1) return [lead, 'It was the only open cell.'];
  const sum = sumOf(cost(s.rivalG), cost(s.rivalH), weight);
  const reasons = [
    `The next lowest is ${s.rival}, with ${sum} = ${hair(s.key, s.rivalKey)}${cost(s.rivalKey)}.`,
    `${s.rival} ties with ${sum}, so the ${ties === 'far' ? 'higher' : 'lower'} h goes first.`,
    `${s.rival} has ${sum} too, ${BY_PLACE}.`,
  ];
  return [lead, reasons[s.ties]];
}

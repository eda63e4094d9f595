import { type Message, message, quote } from '../../messages/message.ts';
import { AmbiguousError, type Hints } from '../common/reading.ts';
import { roleIn } from '../common/role-assignment.ts';

/** How often a symbol occurs, and where it does for the first and the second time. */
export interface Tally {
  readonly symbol: string;
  count: number;
  readonly lines: number[];
}

export interface EndSymbols {
  readonly start?: string;
  readonly goals: readonly string[];
  /** True if the symbols follow no known convention, and were chosen only because each occurs once. */
  readonly isGuess?: boolean;
}

/** The usual symbols of a start, each with the goals that go with it; the likeliest first. */
const PAIRS: readonly (readonly [start: string, goals: readonly string[]])[] = [
  ['s', ['g', 'e', 't', 'f', 'd']],
  ['start', ['goal', 'end', 'exit', 'finish', 'target']],
  ['a', ['b']],
  ['p', ['g', 'e', '.']],
  ['2', ['3']],
  ['起', ['终']],
  ['入', ['出']],
];
/** These symbols mean a goal even where no start goes with them. */
const PLAIN_GOALS = ['g', 'e', 'goal', 'end', 'exit', 'finish', 'target', '终'];

export const mayMarkAnEnd = (symbol: string): boolean =>
  PAIRS.some(([start, goals]) => [start, ...goals].includes(symbol.toLowerCase()));

/** Picks the ends among the symbols that are neither wall nor floor. `marks` must be in reading order. */
export function pickEndSymbols(marks: readonly Tally[], hints: Hints): EndSymbols {
  const roleOf = (symbol: string | undefined): string | undefined => symbol && roleIn(hints, symbol);
  const usual = usualEnds(marks.filter(({ symbol }) => /^(?:start|goal)?$/.test(roleOf(symbol) ?? '')));
  if (usual.rival && !hints.goal) {
    const symbols = [usual.goals[0], usual.rival];
    throw new AmbiguousError(
      message('whichGoal', symbols.map(quote)),
      symbols.map((symbol) => ({ ...hints, goal: [symbol] })),
    );
  }
  // A symbol that is given the other end's role trades places with it.
  const free = [usual.start, ...usual.goals].filter((symbol) => symbol !== undefined && !roleOf(symbol));
  const isSwapped = roleOf(usual.start) === 'goal' || roleOf(usual.goals[0]) === 'start';
  const [start, goal] = isSwapped ? [usual.goals[0], usual.start] : [usual.start, usual.goals[0]];
  const ends = {
    start: hints.start?.[0] ?? (free.includes(start) ? start : undefined),
    goals: hints.goal ?? (goal !== undefined && free.includes(goal) ? [goal] : []),
    isGuess: usual.isGuess && !(hints.start && hints.goal),
  };
  const twice = marks.find(({ symbol, count }) => symbol === ends.start && count > 1);
  if (!twice) return ends;
  const asFloor = { ...hints, start: undefined, floor: [...(hints.floor ?? []), twice.symbol] };
  throw new AmbiguousError(message('secondStart', twice.lines[1], twice.lines[0]), [asFloor]);
}

/** `rival` is a letter that occurs once and may be the goal, where the likelier one occurs often. */
function usualEnds(marks: readonly Tally[]): EndSymbols & { readonly rival?: string } {
  const find = (wanted: string): Tally | undefined =>
    marks.find(({ symbol }) => symbol === wanted.toUpperCase()) ??
    marks.find(({ symbol }) => symbol.toLowerCase() === wanted);
  const firstOf = (wanted: readonly string[]): Tally | undefined => wanted.map(find).find(Boolean);
  // Many G beside a single E are grass, gold or ghosts.
  const goalOf = (wanted: readonly string[]): Tally | undefined =>
    firstOf(wanted.filter((name) => PLAIN_GOALS.includes(name) && find(name)?.count === 1)) ??
    firstOf(wanted);
  const plainStart = firstOf(['s', 'start']);

  for (const [startSymbol, goalSymbols] of PAIRS) {
    const [start, goal] = [find(startSymbol), goalOf(goalSymbols)];
    const isStart = start && (plainStart && plainStart.count > 1 ? start === plainStart : start.count === 1);
    if (!isStart || !goal) continue;
    const single = firstOf(goalSymbols.filter((name) => name !== '.' && find(name)?.count === 1));
    return { start: start.symbol, goals: [goal.symbol], rival: goal.count > 1 ? single?.symbol : undefined };
  }
  const plainGoal = goalOf(PLAIN_GOALS);
  // A lone "NaN" or "#N/A" is a fault in a table, not a mark.
  const singles = marks.filter(
    (mark) => mark.count === 1 && mark !== plainStart && mark !== plainGoal && /^-?.$/u.test(mark.symbol),
  );
  const missing = Number(!plainStart) + Number(!plainGoal);
  const guesses = singles.length <= missing ? singles.toSorted((a, b) => leaningOf(a) - leaningOf(b)) : [];
  const isGuess = guesses.length > 0;
  // A lone unknown mark is more often a treasure than a player.
  const start =
    plainStart ?? (guesses.length === missing || leaningOf(guesses[0]) < 0 ? guesses.shift() : undefined);
  const goal = plainGoal ?? guesses[0];
  return { start: start?.symbol, goals: goal ? [goal.symbol] : [], isGuess };
}

/** Scores a mark: below 0 if it looks like a start, and above if it looks like a goal. */
const leaningOf = (mark: Tally | undefined): number =>
  Number(/[🟥🔴🏁🧀🎯$X9*]/u.test(mark?.symbol ?? '')) -
  Number(/[🟩🟢🐭🐁🐀🤖@PM2]/u.test(mark?.symbol ?? ''));

export const guessNotice = ({ start, goals: [goal], isGuess }: EndSymbols): Message | undefined =>
  isGuess && (start ?? goal) !== undefined
    ? message('endsGuessed', start && quote(start), goal && quote(goal))
    : undefined;

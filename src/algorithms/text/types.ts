import type { DialTable } from '../common/dials.ts';
import type { EventType } from '../common/events.ts';
import type { ValuesOf } from '../common/options.ts';

/** What happened, then what follows from it. */
export type Sentence = readonly [lead: string, rest?: string];

/** What a sentence may mention of the current step: its places, ready to print, the dials, and the algorithm's statistics. */
export type Facts<Statistic extends PropertyKey = never, Dials = object> = {
  readonly type: EventType;
  readonly dials: Dials;
  readonly at: string;
  readonly from: string;
  /** The compass direction from `from` to `at`. */
  readonly way: string;
  /** The directions of all the step's candidates, in their order. */
  readonly ranking: string;
  /** The place of the runner-up in the step's choice. */
  readonly rival: string;
  /** The directions still to be tried from the step's cell. */
  readonly untried: string;
} & Readonly<Record<Statistic, number>>;

/** A line of pseudocode, with the sentence for its steps if it has any. */
export type CodeLine<Statistic extends PropertyKey = never, Dials = object> =
  string | readonly [code: string, describe: (facts: Facts<Statistic, Dials>) => Sentence];

/** The words that the dials can make untrue, and so may replace. */
export interface Rewording<Line extends PropertyKey = string> {
  readonly rule?: string;
  readonly about?: string;
  readonly opening?: Sentence;
  readonly code?: { readonly [Each in Line]?: string };
}

/** An algorithm's labels, under the names that its display uses. The page has those that several algorithms share. */
export interface Labels {
  readonly counters?: Readonly<Record<string, (count: number) => string>>;
  readonly legend?: Readonly<Record<string, string>>;
  readonly lists?: Readonly<Record<string, string>>;
  /** The labels of the algorithm's curve and of its notable steps. */
  readonly timeline?: Readonly<Record<string, string>>;
}

export interface AlgorithmText<
  Line extends PropertyKey = string,
  Statistic extends PropertyKey = never,
  Dials = object,
> extends Labels {
  readonly name: string;
  /** How the algorithm works, in one sentence. */
  readonly rule: string;
  /** The algorithm's bias or guarantee, and its cost. */
  readonly about: string;
  /** The sentence that is shown before the first step. */
  readonly opening: Sentence;
  /** What a solver has to say of its whole run, in place of how many cells it looked at. */
  readonly closing?: (facts: Facts<Statistic, Dials>) => string;
  readonly code: Readonly<Record<Line, CodeLine<Statistic, Dials>>>;
  /** The words that replace the usual ones with the dials as they are set. All other text assumes the defaults. */
  readonly withDials?: (dials: Dials) => Rewording<Line> | false;
}

/** An algorithm in one language. A missing line, or a statistic that it lacks, is a type error. */
export type TextOf<Entry extends { lines: object; dials: DialTable; statisticNames?: string }> =
  AlgorithmText<keyof Entry['lines'], NonNullable<Entry['statisticNames']>, ValuesOf<Entry['dials']>>;

/** Keys what was imported from the algorithms’ folders by their ids, given it by its paths. */
export const byFolder = <Id extends string, Text = AlgorithmText>(
  files: Record<string, Text>,
): Record<Id, Text> =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path.split('/').at(-2), text])) as Record<
    Id,
    Text
  >;

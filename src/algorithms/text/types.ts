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
  /** The compass direction from the one to the other. */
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

/** By the names in a display. The page has those that several algorithms share. */
export interface Labels {
  readonly counters?: Readonly<Record<string, (count: number) => string>>;
  readonly legend?: Readonly<Record<string, string>>;
  readonly lists?: Readonly<Record<string, string>>;
  /** For its curve and its notable steps. */
  readonly timeline?: Readonly<Record<string, string>>;
}

export interface AlgorithmText<
  Line extends PropertyKey = string,
  Statistic extends PropertyKey = never,
  Dials = object,
> extends Labels {
  readonly name: string;
  /** How it works, in a breath. */
  readonly rule: string;
  /** Its bias or guarantee, and its cost. */
  readonly about: string;
  /** Before its first step. */
  readonly opening: Sentence;
  readonly code: Readonly<Record<Line, CodeLine<Statistic, Dials>>>;
  /** What is said instead with the dials as they are set. All else is written for their defaults. */
  readonly withDials?: (dials: Dials) => Rewording<Line> | false;
}

/** An algorithm in one language. A missing line, or a statistic that it lacks, is a type error. */
export type TextOf<Entry extends { lines: object; dials: DialTable; statisticNames?: string }> =
  AlgorithmText<keyof Entry['lines'], NonNullable<Entry['statisticNames']>, ValuesOf<Entry['dials']>>;

/** The texts of one language by algorithm, given those files by their paths. */
export const textsByFolder = <Id extends string>(
  files: Record<string, AlgorithmText>,
): Record<Id, AlgorithmText> =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path.split('/').at(-2), text]));

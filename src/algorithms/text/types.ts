import type { EventType } from '../events.ts';

/** What happened, then what follows from it. */
export type Sentence = readonly [lead: string, rest?: string];

/** What a sentence may mention of the current step. Places and values are ready to print. */
export interface Facts {
  readonly type: EventType;
  readonly at: string;
  readonly from: string;
  readonly size: number;
  readonly count: number;
  /** Entries in the list that the algorithm works from. */
  readonly listed: number;
  readonly g: string;
  readonly h: string;
  readonly f: string;
  /** For a rectangle or a line: its size in cells. */
  readonly across: number;
  readonly down: number;
}

/** A line of pseudocode, with the sentence for its steps if it has any. */
type CodeLine = string | readonly [code: string, describe: (facts: Facts) => Sentence];

export interface AlgorithmText {
  readonly name: string;
  /** Its bias or guarantee, and its cost. */
  readonly about: string;
  /** Before its first step. */
  readonly opening: Sentence;
  readonly code: readonly CodeLine[];
}

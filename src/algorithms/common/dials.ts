import { type ChoiceOption, choice, type RangeOption } from './options.ts';

/**
 * A dial is an option of one algorithm's own. From its row in the algorithm's table come the library's option, the
 * flag, the link key and the panel's control. Its words here are the English ones.
 */
export type Dial = RangeDial | ChoiceDial<string>;

export interface DialWords {
  readonly label: string;
  /** What turning the dial does, in a sentence or two. */
  readonly help: string;
}

export interface RangeDial extends RangeOption, DialWords {
  /** The distance between the slider's stops. Any other value can be typed. */
  readonly step: number;
}

export interface ChoiceDial<Value extends string> extends ChoiceOption<Value>, DialWords {
  /** What the panel calls each choice. */
  readonly names: Readonly<Record<Value, string>>;
}

export type DialTable = Readonly<Record<string, Dial>>;
export type DialValues = Readonly<Record<string, string | number>>;
export type NoDials = Record<never, Dial>;

export const rangeDial = (label: string, range: RangeOption, step: number, help: string): RangeDial => ({
  ...range,
  label,
  step,
  help,
});

/** The first choice is the default. */
export const choiceDial = <Value extends string>(
  label: string,
  names: Readonly<Record<Value, string>>,
  help: string,
): ChoiceDial<Value> => ({ ...choice(Object.keys(names) as Value[]), label, names, help });

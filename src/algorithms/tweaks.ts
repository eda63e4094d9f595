import { message } from '../messages/message.ts';
import type { Overrules } from './common/guides.ts';
import type { Option } from './common/options.ts';

/** A list with commas between its items. Of a damaged list, the sound items can be kept. */
function listOf(item: RegExp, example: string): Option<string> {
  const soundPart = (given: unknown): string =>
    String(given)
      .split(',')
      .filter((each) => item.test(each))
      .join();
  return {
    fallback: '',
    parse: (given) => (soundPart(given) === given ? soundPart(given) : undefined),
    nearest: soundPart,
    complaint: (name, got) => message('notList', name, got, example),
  };
}

const OVERRULES = listOf(/^\d+(:\d+)+$/, '12:40,15:3');

/** Tweaks are what a user has done by hand to a maze and its runs. A link has them as keys, and a figure as attributes. */
export const TWEAK_OPTIONS = {
  /** Moved ends and changed walls, as `maze/edits.ts` describes. */
  edits: listOf(/^[sgox]\d+(\.\d+){1,2}$/, 'g3.4,x0.2.1'),
  /** The generator's steered steps, each as its number and the chooser's answers. */
  picks: OVERRULES,
  /** The solver's steered steps. */
  turns: OVERRULES,
};

export const tweaksIn = ({ edits, picks, turns }: Record<keyof typeof TWEAK_OPTIONS, string>): string =>
  [edits, picks, turns].join(' ');

export function readOverrules(text = ''): Overrules | undefined {
  const rows = text.split(',').map((row) => row.split(':').map(Number));
  return text === '' ? undefined : Object.fromEntries(rows.map(([step, ...answers]) => [step, answers]));
}

export const writeOverrules = (overrules: Overrules): string =>
  Object.entries(overrules)
    .map(([step, answers]) => [step, ...answers].join(':'))
    .join();

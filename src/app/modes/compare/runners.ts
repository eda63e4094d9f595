import { GENERATOR_IDS, SOLVER_IDS } from '../../../algorithms/catalogue.ts';
import type { Option } from '../../../algorithms/options.ts';
import { isGenerator, type RunnerId } from '../../../analysis/survey.ts';
import { message } from '../../../messages/message.ts';
import { words } from '../../text/words.ts';

export const MOST_RUNNERS = 4;

/** Two to four ids with commas between, all solvers or all generators. Empty until a race is chosen. */
export const RUNNERS_OPTION: Option<string> = {
  fallback: '',
  parse(given) {
    if (given === '') return given;
    const ids = String(given)
      .split(',')
      .map((id) => id.trim());
    const areAll = (known: readonly string[]): boolean => ids.every((id) => known.includes(id));
    const isRace =
      ids.length >= 2 && ids.length <= MOST_RUNNERS && (areAll(SOLVER_IDS) || areAll(GENERATOR_IDS));
    return isRace ? ids.join() : undefined;
  },
  complaint: (name, got) => message('notARace', name, got),
};

export const runnersOf = ({ compare }: { compare: string }): RunnerId[] =>
  compare === '' ? [] : (compare.split(',') as RunnerId[]);

export const racesGenerators = (settings: { compare: string }): boolean =>
  runnersOf(settings).some(isGenerator);

export const nameOf = (id: RunnerId): string =>
  (isGenerator(id) ? words.generators[id] : words.solvers[id]).name;

import { ALGORITHMS, type AlgorithmId, type DIALS, hasDial } from '../algorithms/catalogue.ts';
import type { ValuesOf } from '../algorithms/common/options.ts';
import { type Message, message, quote } from '../messages/message.ts';

/** An algorithm in a race, with any dials that are set for it alone. */
export interface Runner {
  readonly id: AlgorithmId;
  readonly dials: Partial<ValuesOf<typeof DIALS>>;
}

/** Spells a runner as a link does: `astar`, or `astar:weight=2:ties=far`. */
export const spellRunner = ({ id, dials }: Runner): string =>
  [id, ...Object.entries(dials).map((setting) => setting.join('='))].join(':');

function partsOf(text: string): { name: string; settings: string[][] } {
  const [name, ...settings] = text.split(':').map((part) => part.trim());
  return { name, settings: settings.map((setting) => setting.split('=')) };
}

const isAlgorithm = (name: string): name is AlgorithmId => Object.hasOwn(ALGORITHMS, name);

/** What is wrong with the first bad dial of a runner, if it names an algorithm and has such a dial. */
export function faultyDialIn(text: string): Message | undefined {
  const { name, settings } = partsOf(text);
  if (!isAlgorithm(name)) return undefined;
  const { dials } = ALGORITHMS[name];
  for (const [dial, value = ''] of settings) {
    if (!hasDial(name, dial)) return message('noSuchDial', name, quote(dial));
    if (dials[dial].parse(value) === undefined) return dials[dial].complaint(dial, quote(value));
  }
  return undefined;
}

/**
 * Reads what `spellRunner` wrote. Returns undefined unless the text names an algorithm, and good values for
 * its own dials.
 */
export function parseRunner(text: string): Runner | undefined {
  const { name: id, settings } = partsOf(text);
  if (!isAlgorithm(id) || faultyDialIn(text)) return undefined;
  const dials = settings.map(([dial, value]) => [dial, ALGORITHMS[id].dials[dial].parse(value)]);
  return { id, dials: Object.fromEntries(dials) };
}

import { ALGORITHMS, type AlgorithmId, type DIALS, hasDial } from '../algorithms/catalogue.ts';
import type { ValuesOf } from '../algorithms/common/options.ts';

/** An algorithm in a race, with any dials that are set for it alone. */
export interface Runner {
  readonly id: AlgorithmId;
  readonly dials: Partial<ValuesOf<typeof DIALS>>;
}

/** As a link has it: `astar`, or `astar:weight=2:ties=far`. */
export const spellRunner = ({ id, dials }: Runner): string =>
  [id, ...Object.entries(dials).map((setting) => setting.join('='))].join(':');

/** Undefined unless the text names an algorithm, and good values for dials that it has. */
export function parseRunner(text: string): Runner | undefined {
  const [name, ...settings] = text.split(':').map((part) => part.trim());
  if (!Object.hasOwn(ALGORITHMS, name)) return undefined;
  const id = name as AlgorithmId;
  const dials = settings.map((setting) => {
    const [dial, value] = setting.split('=');
    return [dial, hasDial(id, dial) ? ALGORITHMS[id].dials[dial].parse(value) : undefined] as const;
  });
  return dials.some(([, value]) => value === undefined)
    ? undefined
    : { id, dials: Object.fromEntries(dials) };
}

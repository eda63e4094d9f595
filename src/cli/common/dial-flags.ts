import { ALGORITHMS, type AlgorithmId, hasDial } from '../../algorithms/catalogue.ts';
import type { DialTable } from '../../algorithms/common/dials.ts';
import type { Flag } from './flags.ts';

/** A flag for each dial, whose help says which algorithms have it. */
export function dialFlags<Table extends DialTable>(dials: Table): Record<keyof Table, Flag> {
  const flags = Object.entries(dials).map(([name, dial]) => {
    const ids = (Object.keys(ALGORITHMS) as AlgorithmId[]).filter((id) => hasDial(id, name));
    const values = 'step' in dial ? `From ${dial.min} to ${dial.max}` : `One of ${dial.choices.join(', ')}`;
    const about = `${dial.help} ${values}; ${dial.fallback} by default. For ${ids.join(', ')}.`;
    return [name, { value: 'step' in dial ? 'N' : 'NAME', about }];
  });
  return Object.fromEntries(flags);
}

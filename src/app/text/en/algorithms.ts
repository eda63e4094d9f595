import type { GeneratorId, SolverId } from '../../../algorithms/catalogue.ts';
import { type AlgorithmText, byFolder } from '../../../algorithms/text/types.ts';

export const generators = byFolder<GeneratorId>(
  import.meta.glob<AlgorithmText>('../../../algorithms/generators/*/en.ts', {
    eager: true,
    import: 'default',
  }),
);

export const solvers = byFolder<SolverId>(
  import.meta.glob<AlgorithmText>('../../../algorithms/solvers/*/en.ts', { eager: true, import: 'default' }),
);

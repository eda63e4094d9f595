// A figure needs the words of only two algorithms, so each algorithm's are a small script of their own.
import { GENERATOR_IDS, type GeneratorId, SOLVER_IDS, type SolverId } from '../algorithms/catalogue.ts';
import { type AlgorithmText, byFolder } from '../algorithms/text/types.ts';
import { words } from '../app/text/words.ts';

const LOADERS = byFolder<GeneratorId | SolverId, () => Promise<AlgorithmText>>(
  import.meta.glob<AlgorithmText>('../algorithms/{generators,solvers}/*/en.ts', { import: 'default' }),
);

/** Until its words have come, an algorithm goes by its id. Another language replaces these with all of its own. */
const unworded = <Id extends string>(ids: readonly Id[]): Record<Id, AlgorithmText> =>
  byFolder(
    Object.fromEntries(
      ids.map((name) => [`${name}/`, { name, rule: '', about: '', opening: [''], code: {} }]),
    ),
  );
const [generators, solvers] = [unworded(GENERATOR_IDS), unworded(SOLVER_IDS)];
Object.assign(words, { generators, solvers });

/** Returns false if the words could not be fetched. The figure then plays without its sentences. */
export async function loadAlgorithmWords(generator: GeneratorId, solver: SolverId): Promise<boolean> {
  if (words.generators !== generators) return true;
  try {
    [generators[generator], solvers[solver]] = await Promise.all([LOADERS[generator](), LOADERS[solver]()]);
    return true;
  } catch {
    return false;
  }
}

/*
 * A figure's build puts this file in the place of algorithms/catalogue.ts. The classic algorithms are in figure.js itself,
 * and the larger and rarer ones are fetched by the figures that name them, so that figure.js stays small.
 */
import type { AlgorithmId } from '../algorithms/catalogue.ts';
import type { Algorithm } from '../algorithms/common/algorithm.ts';
import { choice, type Option, range } from '../algorithms/common/options.ts';
import { byFolder } from '../algorithms/text/types.ts';

/** What a dial accepts: its choices, or its default, its range and whether it is whole. */
type DialOutline = { readonly choices: string[] } | { readonly range: Parameters<typeof range> };

/** The build takes these from the whole catalogue. */
declare const OUTLINE: Readonly<
  Record<'generators' | 'solvers', { ids: AlgorithmId[]; dials: Record<string, DialOutline> }>
>;
const { generators, solvers } = OUTLINE;

// Both patterns must name the same folders.
const CARRIED = import.meta.glob<Algorithm>(
  [
    '../algorithms/*/*/index.ts',
    '!**/{all-routes,bidirectional,blobby-division,caves,dead-end-filling,dungeon,eller,flood-fill,ida-star,jump-point,origin-shift,pledge,q-learning,tremaux,true-prim}/*',
  ],
  { eager: true, import: 'default' },
);
const FETCHED = import.meta.glob<Algorithm>(
  '../algorithms/*/{all-routes,bidirectional,blobby-division,caves,dead-end-filling,dungeon,eller,flood-fill,ida-star,jump-point,origin-shift,pledge,q-learning,tremaux,true-prim}/index.ts',
  { import: 'default' },
);

const optionsOf = (dials: Record<string, DialOutline>): Record<string, Option<unknown>> =>
  Object.fromEntries(
    Object.entries(dials).map(([name, dial]) => [
      name,
      'range' in dial ? range(...dial.range) : choice(dial.choices),
    ]),
  );

export const ALGORITHMS = byFolder<string, Algorithm>(CARRIED);
export const [GENERATORS, SOLVERS] = [ALGORITHMS, ALGORITHMS];
export const [GENERATOR_IDS, SOLVER_IDS] = [generators.ids, solvers.ids];
export const [GENERATOR_DIALS, SOLVER_DIALS] = [optionsOf(generators.dials), optionsOf(solvers.dials)];

export const hasDial = (id: AlgorithmId, name: string): boolean => Object.hasOwn(ALGORITHMS[id].dials, name);

/** Adds an algorithm to the catalogue, unless it is there or there is no such algorithm. */
export async function fetchAlgorithm(id: string): Promise<void> {
  const load = byFolder<string, (() => Promise<Algorithm>) | undefined>(FETCHED)[id];
  if (load) ALGORITHMS[id] = await load();
}

import type { Wording } from '../../../messages/message.ts';
import { panel } from './panel.ts';

const { shape } = panel.choices;
const nameIn = (names: Record<string, string>, id: string): string => names[id];

/** The library names ids and options; on the page, these messages use the panel's names. */
export const refusals: Partial<Wording> = {
  needsWholeRows: (_, shapes) =>
    `This generator works row by row, so it needs whole rows: no outline, and ${new Intl.ListFormat('en', { type: 'disjunction' }).format(shapes.map((id) => nameIn(shape, id)))} as the shape.`,
  cannotWeave: () => 'This generator cannot weave. Region merge, Kruskal and Backtracker can.',
  needsWholeRectangles: () => 'This generator cuts rectangles, so it needs a square grid without an outline.',
  jumpNeedsBlocks: () =>
    'Jump point search runs along rows of square blocks. Choose Caves as the generator, on a square grid, or convert this maze to blocks in Edit.',
  jumpNeedsEvenCosts: () =>
    'Jump point search skips cells, so it needs a maze without terrain. Set Terrain to 0, or paint it away in Edit.',
  heuristicNeedsSquares: (id) =>
    `The ${nameIn(panel.dials.heuristic.names, id)} heuristic needs a square grid.`,
  manhattanOverestimates: () => 'The Manhattan heuristic overestimates diagonal moves.',
  emptyMask: () => 'The outline covers fewer than two cells. Choose a bolder shape or a larger maze.',
};

import { hierarchy, tree } from 'd3-hierarchy';
import { type Cell, NONE, type Point } from '../../maze/grids/grid.ts';
import type { Branches } from './hang.ts';

/** A tree with more levels has its corridors shortened, each to one level. */
const MOST_FULL_LEVELS = 34;

/** Where each cell lies in a tidy drawing of a tree, in shares of its width and height. */
export class TreeLayout {
  /** Every cell of the tree after its parent, so that a corridor's cells follow each other. */
  readonly cells: Cell[] = [];
  readonly parents: Int32Array;
  readonly places: Point[] = [];
  /** About how many nodes fit side by side, and how many levels there are. */
  readonly breadth: number;
  readonly levels: number;

  constructor(root: Cell, children: Branches) {
    this.parents = new Int32Array(children.length).fill(NONE);
    const depths = new Int32Array(children.length);
    for (const stack = [root]; stack.length > 0; ) {
      const cell = stack.pop() as Cell;
      this.cells.push(cell);
      for (const child of children[cell]) {
        this.parents[child] = cell;
        depths[child] = depths[cell] + 1;
        stack.push(child);
      }
    }
    const shortens = depths.some((depth) => depth > MOST_FULL_LEVELS);
    const endOfCorridor = (first: Cell): Cell => {
      let cell = first;
      while (shortens && children[cell].length === 1) [cell] = children[cell];
      return cell;
    };
    const nodes = tree<Cell>()
      .nodeSize([1, 1])
      .separation(() => 1)(hierarchy(root, (cell) => children[cell].map(endOfCorridor)))
      .descendants();
    const left = nodes.reduce((least, { x }) => Math.min(least, x), 0);
    this.breadth = nodes.reduce((most, { x }) => Math.max(most, x), 0) - left + 1;
    this.levels = nodes[0].height + 1;

    const placeOf = ({ x, y }: Point): Point => ({
      x: (x - left + 0.5) / this.breadth,
      y: (y + 0.5) / this.levels,
    });
    this.places[root] = placeOf(nodes[0]);
    for (const node of nodes.slice(1)) {
      const above = node.parent ?? node;
      const [top, bottom] = [placeOf(above), placeOf(node)];
      for (let cell = node.data; cell !== above.data; cell = this.parents[cell]) {
        const share = (depths[cell] - depths[above.data]) / (depths[node.data] - depths[above.data]);
        this.places[cell] = { x: top.x + (bottom.x - top.x) * share, y: top.y + (bottom.y - top.y) * share };
      }
    }
  }
}

import { DisjointSets } from '../../../maze/disjoint-sets.ts';

/** Carries the sets of one row down into the next, for Eller's algorithm. Cells go by their column. */
export class Descent {
  readonly setsBelow: DisjointSets;
  /** For each set, its rightmost column. */
  private readonly lastColumn: Int32Array;
  /** For each set, a column below that it has reached, plus 1. */
  private readonly foothold: Int32Array;

  constructor(
    private readonly sets: DisjointSets,
    rowLength: number,
    widest: number,
  ) {
    this.setsBelow = new DisjointSets(widest);
    this.lastColumn = new Int32Array(widest);
    this.foothold = new Int32Array(widest);
    for (let column = 0; column < rowLength; column++) this.lastColumn[sets.find(column)] = column;
  }

  /** Whether the cell's set would be cut off unless it goes down here. */
  isLastChance(column: number): boolean {
    const set = this.sets.find(column);
    return this.lastColumn[set] === column && this.foothold[set] === 0;
  }

  /** False if that would close a loop, which can happen where two cells share the one below them. */
  goDown(column: number, columnBelow: number): boolean {
    const set = this.sets.find(column);
    if (this.foothold[set] !== 0) return this.setsBelow.join(this.foothold[set] - 1, columnBelow);
    this.foothold[set] = columnBelow + 1;
    return true;
  }
}

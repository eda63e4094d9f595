import { Stack } from '../../../containers/stack.ts';
import type { Cell } from '../../../maze/grids/grid.ts';

/** A stack that can find its nth entry in logarithmic time, whatever gaps it has. */
export class RankedStack extends Stack {
  /** A Fenwick tree over the slots, from 1, that counts those in use. It is built when it is first needed. */
  private tallies: Int32Array | undefined;

  /** The entry at an index, counted from the oldest. */
  at(rank: number): Cell {
    const tallies = this.tallies ?? this.startTallies();
    let [slot, left] = [0, rank];
    for (let span = 1 << (31 - Math.clz32(this.end.value)); span > 0; span >>= 1) {
      if (slot + span >= tallies.length || tallies[slot + span] > left) continue;
      slot += span;
      left -= tallies[slot];
    }
    return this.slots.words[slot];
  }

  protected override append(cell: Cell): number {
    this.tally(this.end.value, 1);
    return super.append(cell);
  }

  protected override release(slot: number): Cell {
    this.tally(slot, -1);
    return super.release(slot);
  }

  protected override move(from: number, to: number): void {
    this.tally(from, -1);
    this.tally(to, 1);
    super.move(from, to);
  }

  private startTallies(): Int32Array {
    this.tallies = new Int32Array(this.places.length + 1);
    for (const cell of this.entries()) this.tally(this.places[cell] - 1, 1);
    return this.tallies;
  }

  private tally(slot: number, change: number): void {
    const { tallies } = this;
    for (let at = slot + 1; tallies && at < tallies.length; at += at & -at) tallies[at] += change;
  }
}

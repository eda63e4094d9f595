import { END, GAPS, HEAD, PEAK } from './declaration.ts';
import type { Layer } from './layer.ts';

/** A sequence's entries lie from `head` up to `end`, less its `gaps`. */
export class Counts {
  head = 0;
  end = 0;
  gaps = 0;
  private peak = 0;

  /** Without a layer, nothing is recorded. */
  constructor(
    private readonly layer: Layer | undefined,
    private readonly first: number,
  ) {}

  get size(): number {
    return this.end - this.head - this.gaps;
  }

  setHead(head: number): void {
    this.head = head;
    if (this.layer !== undefined) this.layer.set(this.first + HEAD, head);
  }

  setEnd(end: number): void {
    this.end = end;
    if (this.layer !== undefined) this.layer.set(this.first + END, end);
  }

  setGaps(gaps: number): void {
    this.gaps = gaps;
    if (this.layer !== undefined) this.layer.set(this.first + GAPS, gaps);
  }

  notePeak(size: number): void {
    if (size <= this.peak) return;
    this.peak = size;
    this.layer?.set(this.first + PEAK, size);
  }
}

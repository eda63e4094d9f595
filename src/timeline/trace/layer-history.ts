import { type Changes, type LayerKind, lengthened } from '../../containers/change-log.ts';
import type { LayerCopy } from '../../containers/view.ts';
import type { LayerUpdate } from './chunk.ts';
import { lastPassing } from './last-passing.ts';

/** The changes that one chunk made to the layer. */
interface ChunkChanges extends Changes {
  readonly kind: LayerKind;
  readonly stepsBefore: number;
  readonly changesBefore: number;
}

/** Makes, or takes back, a stretch's changes from `first` up to `end`. */
type Replayer = (words: Int32Array, changes: Changes, first: number, end: number, isForward: boolean) => void;

/** A flip undoes itself, in any order, so only a join needs code of its own to be taken back. */
const REPLAYERS: Record<LayerKind, Replayer> = {
  bits(words, { places }, first, end) {
    for (let at = first; at < end; at++) words[places[at] >>> 5] ^= 1 << places[at];
  },
  count(words, { places }, first, end) {
    for (let at = first; at < end; at++) words[0] ^= places[at];
  },
  words(words, { places, values }, first, end) {
    for (let at = first; at < end; at++) words[places[at]] ^= values[at];
  },
  joins: (links, changes, first, end, isForward) => (isForward ? join : part)(links, changes, first, end),
};

/** While a join is in force, the links name the set that was kept, and its value holds the link that this replaced. */
function join(links: Int32Array, { places, values }: Changes, first: number, end: number): void {
  for (let at = first; at < end; at++) {
    const kept = values[at];
    const replaced = links[places[at]];
    values[at] = replaced;
    links[places[at]] = ~kept;
    links[kept] += replaced + 1;
  }
}

function part(links: Int32Array, { places, values }: Changes, first: number, end: number): void {
  for (let at = end - 1; at >= first; at--) {
    const kept = ~links[places[at]];
    const replaced = values[at];
    values[at] = kept;
    links[places[at]] = replaced;
    links[kept] -= replaced + 1;
  }
}

/** The system hands out fresh memory a page at a time, when it is first written. */
const WORDS_PER_PAGE = 1024;

/** Copying a word takes about this share of the time that changing one does. */
const COST_OF_COPYING = 1 / 8;

/** Holds every change to one layer, and a copy of its words that can be moved to any step. */
export class LayerHistory implements LayerCopy {
  words: Int32Array = new Int32Array(0);
  position = 0;
  private readonly stretches: ChunkChanges[] = [];
  private changeCount = 0;
  private claimed = 0;
  private readonly snapshots: { position: number; words: Int32Array }[] = [];

  append({ length, changes, snapshot }: LayerUpdate, stepsBefore: number): void {
    if (!changes) this.words = snapshot ?? this.words;
    if (length > this.words.length) this.words = lengthened(this.words, length);
    if (!changes?.places.length) return;
    this.stretches.push({ ...changes, stepsBefore, changesBefore: this.changeCount });
    this.changeCount += changes.places.length;
    this.claimMemory();
    if (!snapshot) return;
    if (this.snapshots.length === 0) this.snapshots.push({ position: 0, words: new Int32Array(0) });
    this.snapshots.push({ position: this.changeCount, words: snapshot });
  }

  moveTo(step: number): void {
    const target = this.positionAt(step);
    if (target === this.position) return;
    this.skipToward(target);
    const isForward = target > this.position;
    while (this.position !== target) {
      const stretch = this.stretchWith(isForward ? this.position : this.position - 1);
      const here = this.position - stretch.changesBefore;
      const there = Math.max(0, Math.min(target - stretch.changesBefore, stretch.places.length));
      REPLAYERS[stretch.kind](this.words, stretch, Math.min(here, there), Math.max(here, there), isForward);
      this.position += there - here;
    }
  }

  placesBetween(first: number, end: number): Int32Array {
    const all = new Int32Array(end - first);
    for (let at = first; at < end; ) {
      const { places, changesBefore } = this.stretchWith(at);
      const part = places.subarray(at - changesBefore, end - changesBefore);
      all.set(part, at - first);
      at += part.length;
    }
    return all;
  }

  /** Yields the steps that change this bit or word, in order. */
  *stepsChanging(place: number): Generator<number, void, undefined> {
    for (const { places, times, stepsBefore } of this.stretches)
      for (let at = places.indexOf(place); at >= 0; at = places.indexOf(place, at + 1))
        yield stepsBefore + times[at];
  }

  /** Writes to the copy's pages while the changes arrive, so that the first long seek need not wait for them all at once. */
  private claimMemory(): void {
    const end = Math.min(this.words.length, 8 * this.changeCount);
    for (; this.claimed < end; this.claimed += WORDS_PER_PAGE) this.words[this.claimed] |= 0;
  }

  /** How many changes have been made by a step. */
  private positionAt(step: number): number {
    const { stretches } = this;
    const index = lastPassing(
      stretches.length,
      (i) => stretches[i].stepsBefore + stretches[i].times[0] <= step,
    );
    if (index < 0) return 0;
    const { times, stepsBefore, changesBefore } = stretches[index];
    return changesBefore + 1 + lastPassing(times.length, (at) => stepsBefore + times[at] <= step);
  }

  private stretchWith(change: number): ChunkChanges {
    const { stretches } = this;
    return stretches[lastPassing(stretches.length, (i) => stretches[i].changesBefore <= change)];
  }

  /** Jumps to a snapshot, if replaying from there is less work than replaying from the current position. */
  private skipToward(target: number): void {
    let work = Math.abs(target - this.position) - COST_OF_COPYING * this.words.length;
    let nearest: (typeof this.snapshots)[number] | undefined;
    for (const snapshot of work > 0 ? this.snapshots : []) {
      const distance = Math.abs(target - snapshot.position);
      if (distance < work) [nearest, work] = [snapshot, distance];
    }
    if (!nearest) return;
    this.words.set(nearest.words);
    this.words.fill(0, nearest.words.length);
    this.position = nearest.position;
  }
}

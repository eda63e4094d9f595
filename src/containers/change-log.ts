/*
 * Glossary
 *   layer   an array of 32-bit words in which a container keeps one part of its state
 *   change  one write to a layer: its place, for some kinds of layer a value, and its time
 *   time    the step that makes a change, counted from 1 within its chunk of the trace
 *
 * Each layer logs its own changes, so all changes of a log have one form:
 *
 *   kind of layer   place                        value
 *   bits            the bit that flips
 *   count           the bits that flip in its only word
 *   words           the index of a word          the bits that flip in it
 *   joins           the set that is absorbed     the set that absorbs it
 */
import { refuse } from '../messages/message.ts';

export type LayerKind = 'bits' | 'count' | 'words' | 'joins';

/** The clock that all logs of a run share. */
export interface LogClock {
  /** The time of the step that is being taken. */
  time: number;
  /** A log sets this flag when it has grown so long that its chunk should end. */
  isCrowded: boolean;
}

/** Changes to one layer, oldest first. */
export interface Changes {
  readonly places: Int32Array<ArrayBuffer>;
  /** The changes' values; empty for a kind of layer whose changes have none. */
  readonly values: Int32Array<ArrayBuffer>;
  readonly times: Uint16Array<ArrayBuffer>;
}

const FIRST_ROOM = 16;
const ROOM_WHEN_CROWDED = 1 << 17;
/** A log is emptied between steps, so this limits a single step. */
const MOST_CHANGES = 1 << 25;
const BYTES_PER_CHANGE = 10;

export class ChangeLog implements Changes {
  length = 0;
  places = new Int32Array(FIRST_ROOM);
  values: Int32Array<ArrayBuffer>;
  times = new Uint16Array(FIRST_ROOM);

  constructor(
    readonly kind: LayerKind,
    private readonly clock: LogClock,
  ) {
    this.values = new Int32Array(kind === 'words' || kind === 'joins' ? FIRST_ROOM : 0);
  }

  note(place: number): void {
    const at = this.length;
    if (at === this.places.length) this.grow();
    this.places[at] = place;
    this.times[at] = this.clock.time;
    this.length = at + 1;
  }

  noteValue(place: number, value: number): void {
    this.note(place);
    this.values[this.length - 1] = value;
  }

  /** Returns copies of the changes so far, none of them later than `lastTime`, and begins again. */
  take(lastTime: number): Changes {
    const { places, values, times, length } = this;
    for (let at = length - 1; at >= 0 && times[at] > lastTime; at--) times[at] = lastTime;
    this.length = 0;
    if (places.length >= ROOM_WHEN_CROWDED) this.resize(ROOM_WHEN_CROWDED / 2);
    return {
      places: places.slice(0, length),
      values: values.slice(0, length),
      times: times.slice(0, length),
    };
  }

  private grow(): void {
    if (this.length >= MOST_CHANGES)
      refuse('stepTooLarge', Math.round((BYTES_PER_CHANGE * MOST_CHANGES) / 1e6));
    this.resize(2 * this.length);
    this.clock.isCrowded ||= this.places.length >= ROOM_WHEN_CROWDED;
  }

  private resize(room: number): void {
    const { places, values, times, length } = this;
    this.places = lengthened(places.subarray(0, length), room);
    if (values.length > 0) this.values = lengthened(values.subarray(0, length), room);
    this.times = new Uint16Array(room);
    this.times.set(times.subarray(0, length));
  }
}

export function lengthened(words: Int32Array, length: number): Int32Array<ArrayBuffer> {
  const longer = new Int32Array(length);
  longer.set(words);
  return longer;
}

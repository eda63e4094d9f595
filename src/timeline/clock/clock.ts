import { AutoPace } from './pace.ts';
import {
  keyOf,
  lengthOf,
  type Phase,
  type Position,
  phaseIndexAt,
  positionOf,
  startOf,
  stepAt,
} from './phases.ts';

export type Speed = number | 'auto';

/** With automatic speed, the finished maze is held this long before the next phase begins. */
const SECONDS_BETWEEN_PHASES = 0.9;
/** This leaves time for the flood of color at the end. */
const SECONDS_BEFORE_REPEAT = 4;

/** Decides which step is wanted now. The clock knows nothing of boards or drawing. */
export class Clock {
  /** 1 while playing, -1 in reverse, 0 when paused. */
  direction: -1 | 0 | 1 = 0;
  speed: Speed = 'auto';
  /** Play pauses when it comes to this step. */
  stopsAt: number | undefined;
  /** At the end, play holds the last picture for a moment and begins again. */
  repeats = false;
  private phasesNow: readonly Phase[] = [];
  /** The step, plus the fraction of the way to the next one. */
  private progress = 0;
  /** A position to go to once its steps have arrived; until then the newest step is shown. */
  private awaited: Position | undefined;
  /** Steps taken by hand while waiting, which count from the awaited position. */
  private offset = 0;
  /** Play has stopped at an algorithm that refused to run, and goes on when another run is loaded. */
  private isStalled = false;
  /** The position that the current step was rounded from, so that many changes in a row do not drift. */
  private origin: Position | undefined;
  private holdSeconds = 0;
  private pace = new AutoPace(0);

  get phases(): readonly Phase[] {
    return this.phasesNow;
  }

  get step(): number {
    return this.direction < 0 ? Math.ceil(this.progress) : Math.floor(this.progress);
  }

  get length(): number {
    return lengthOf(this.phases);
  }

  get isWaiting(): boolean {
    return this.awaited !== undefined;
  }

  get isAtEnd(): boolean {
    return this.step === this.length && this.phases.every((phase) => phase.isComplete);
  }

  /** Where the run is, in terms that carry over to a run of another length. */
  get position(): Position {
    if (this.awaited !== undefined || this.phases.length === 0) return this.awaited ?? 0;
    return (
      this.origin ??
      (this.isAtEnd && this.step > 0 && this.lastPhaseRan() ? 'end' : positionOf(this.phases, this.step))
    );
  }

  /** Steps per second at this step, whether or not it is playing. */
  get stepsPerSecond(): number {
    if (this.speed !== 'auto') return this.speed;
    const index = phaseIndexAt(this.phases, this.step);
    return this.paceOf(index).speedAt(this.step - startOf(this.phases, index));
  }

  /** Takes the phases whenever they have grown, and goes to the awaited position once its steps have arrived. */
  setPhases(phases: readonly Phase[]): void {
    this.phasesNow = phases;
    if (this.awaited === undefined) return;
    const step = stepAt(phases, this.awaited);
    this.progress = Math.max(0, Math.min((step ?? Infinity) + this.offset, this.length));
    if (step === undefined) return;
    this.origin = typeof this.awaited === 'number' || this.offset !== 0 ? undefined : this.awaited;
    this.awaited = undefined;
  }

  /** Swaps in another run, at the same position. With `keepsStep` that is the same number, unless it is the end. */
  load(phases: readonly Phase[], keepsStep = false): void {
    const position =
      keepsStep && !this.isWaiting && typeof this.position === 'object' ? this.step : this.position;
    this.phasesNow = phases;
    this.goTo(position);
    // A run that ends sooner must not cost the step, since the next may be longer again.
    if (keepsStep && !this.isWaiting && typeof position === 'number' && this.isAtEnd) this.origin = position;
    if (this.isStalled) this.direction = 1;
    this.isStalled = false;
  }

  goTo(position: Position): void {
    this.awaited = typeof position === 'number' ? Math.max(0, position) : position;
    this.holdSeconds = this.offset = 0;
    this.setPhases(this.phases);
  }

  /** Starts playing. If there is no step left in that direction, play begins again from the other end. */
  play(direction: -1 | 1): void {
    this.progress = this.step;
    if (direction > 0 && this.isAtEnd) this.goTo(0);
    if (direction < 0 && this.step === 0 && !this.isWaiting) this.goTo(this.length);
    this.direction = direction;
  }

  pause(): void {
    this.progress = this.step;
    this.direction = 0;
    this.isStalled = false;
  }

  stepBy(steps: number): void {
    this.pause();
    const from = this.awaited ?? this.step;
    if (typeof from === 'number') this.goTo(from + steps);
    else this.offset = Math.min(this.offset + steps, from === 'end' ? 0 : Infinity);
  }

  /** The nearest end of a phase after (1) or before (-1) the current step. */
  boundary(direction: -1 | 1): Position {
    const { phases, awaited } = this;
    const step = typeof awaited === 'number' ? awaited : this.step;
    // A phase that is still being computed ends further on than its steps so far.
    const isPast = (i: number): boolean =>
      phases[i].isComplete && startOf(phases, i + 1) < step + Number(direction > 0);
    const index = phases.findLastIndex((_, i) => isPast(i)) + Number(direction > 0);
    return index < 0 ? 0 : index >= phases.length - 1 ? 'end' : { phase: keyOf(phases[index]), fraction: 1 };
  }

  tick(seconds: number): void {
    if (this.direction === 0 || this.isWaiting) return;
    if (this.holdSeconds > 0) {
      this.holdSeconds -= seconds;
      return;
    }
    if (this.repeats && this.direction > 0 && this.isAtEnd) this.goTo(0);
    const before = this.step;
    const { speed, direction } = this;
    const reached =
      speed === 'auto' ? this.autoAdvance(direction * seconds) : this.progress + direction * seconds * speed;
    const stop = this.stopsAt !== undefined && before < this.stopsAt ? this.stopsAt : Infinity;
    this.progress = Math.min(Math.max(reached, 0), this.length, stop);
    if (this.step !== before) this.origin = undefined;
    if (this.progress === stop) this.pause();
    if (direction > 0 ? !this.isAtEnd : this.step > 0) return;
    if (this.repeats && direction > 0 && this.length > 0) {
      this.holdSeconds = SECONDS_BEFORE_REPEAT;
      return;
    }
    this.pause();
    this.isStalled = direction > 0 && !this.lastPhaseRan();
  }

  private autoAdvance(seconds: number): number {
    const index = phaseIndexAt(this.phases, seconds > 0 ? Math.floor(this.progress) + 1 : this.progress);
    const start = startOf(this.phases, index);
    const { length, isComplete } = this.phases[index];
    const reached = this.paceOf(index).after(this.progress - start, seconds);
    if (reached >= length && isComplete && index < this.phases.length - 1)
      this.holdSeconds = SECONDS_BETWEEN_PHASES;
    return start + Math.min(Math.max(reached, 0), length);
  }

  private paceOf(index: number): AutoPace {
    const length = this.phases[index]?.expectedLength ?? 0;
    if (this.pace.length !== length) this.pace = new AutoPace(length);
    return this.pace;
  }

  /** The last phase has no steps when the run stopped short, as when its solver does not apply. */
  private lastPhaseRan(): boolean {
    return (this.phases.at(-1)?.length ?? 0) > 0;
  }
}

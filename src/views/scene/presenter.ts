import { AFTERWARD } from '../../algorithms/common/events.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import { paintHeat } from '../../timeline/board/heat.ts';
import type { Recording } from '../../timeline/recording.ts';
import type { Replay } from '../../timeline/replay.ts';
import { Spotlight } from '../../timeline/spotlight.ts';
import type { Motion, Reasons, Scene } from './scene.ts';

export interface Pacing {
  /** Since the last frame. */
  readonly seconds: number;
  /** 0 when paused. */
  readonly stepsPerSecond: number;
  /** Off for viewers who ask for reduced motion, and while scrubbing. */
  readonly glides: boolean;
  readonly isScrubbing: boolean;
  /** How many cells may get new colors in this frame. All, unless it says. */
  readonly mostCells?: number;
}

// In steps per second: above these, steps pass too quickly to glide, to light regions, or to point at.
const FASTEST_GLIDE = 20;
const FASTEST_SPOTLIGHT = 14;
const FASTEST_POINTING = 400;
const STEP_SECONDS = 0.34;
/** Of a step's motion, the part in which its candidates are shown and nothing has happened yet. */
const CHOOSING = 0.3;
export const FINALE_SECONDS = 0.85;

/** Turns one recording into scenes: it moves the board, and adds the motion and light of the current step. */
export class Presenter {
  private readonly spotlight: Spotlight;
  private glide: (Omit<Motion, 'progress' | 'time'> & { elapsed: number; duration: number }) | undefined;
  private brightness = 1;
  private pointsAtStep = true;
  private showsHeat = false;
  private reasons: (Reasons & { readonly step: number }) | undefined;

  constructor(
    readonly recording: Recording,
    readonly replay: Replay,
  ) {
    this.spotlight = new Spotlight(replay);
  }

  get isGliding(): boolean {
    return this.glide !== undefined;
  }

  /** The picture will change again, even if the step does not. */
  get isBusy(): boolean {
    return this.isGliding || !this.replay.isPainted;
  }

  get isAtEnd(): boolean {
    return this.isLast(this.replay.step);
  }

  /** Where the eye should be. */
  get actionCell(): Cell | undefined {
    const { record, step } = this.replay;
    if (step === 0) return undefined;
    return record.type === 'wall-addition' || record.type === 'turn-back' ? record.from : record.cell;
  }

  /** Heads for a step. True if the picture changed. */
  goTo(step: number, pacing: Pacing): boolean {
    const { replay } = this;
    const before = {
      step: replay.step,
      brightness: this.brightness,
      points: this.pointsAtStep,
      glide: this.glide,
      reasons: this.reasons,
    };
    if (this.glide) this.glide.elapsed += pacing.seconds;
    if (!pacing.glides || (this.glide && this.glide.elapsed >= this.glide.duration)) this.glide = undefined;
    const { isPainted } = replay;
    if (step !== replay.step) this.move(step, pacing);
    else replay.seek(step, pacing.mostCells);

    const speed = pacing.isScrubbing ? FASTEST_SPOTLIGHT : pacing.stepsPerSecond;
    const isSlow = speed < FASTEST_SPOTLIGHT;
    if (!isSlow) this.reasons = undefined;
    else if (this.reasons?.step !== replay.step) this.reasons = { ...reasonsFor(replay), step: replay.step };
    if (isSlow) this.spotlight.turnOn(this.glide?.isForward ? this.motion?.progress : undefined);
    else this.spotlight.turnOff();
    // The more of the maze a light covers, the lower the speed at which it fades: nothing large may flash.
    const fadesFrom = this.spotlight.litCells > replay.cells / 20 ? 1 : 5;
    this.brightness =
      Math.min(1, Math.max(0, (FASTEST_SPOTLIGHT - speed) / (FASTEST_SPOTLIGHT - fadesFrom))) **
      (5 / fadesFrom);
    this.pointsAtStep = pacing.stepsPerSecond < FASTEST_POINTING;
    const isSame =
      before.reasons === this.reasons &&
      before.step === replay.step &&
      before.brightness === this.brightness &&
      before.points === this.pointsAtStep;
    return !isSame || !isPainted || before.glide !== undefined;
  }

  /** True if the picture changed. */
  setHeat(isOn: boolean): boolean {
    if (isOn === this.showsHeat || this.recording.job.kind === 'generate') return false;
    this.showsHeat = isOn;
    paintHeat(this.replay.board, this.replay.maze, isOn);
    return true;
  }

  scene(): Scene {
    const { replay, motion, spotlight } = this;
    const { job, maze: finished } = this.recording;
    const { board, record } = replay;
    const isSettling = job.kind === 'generate' && this.isAtEnd;
    const isAtWork = replay.step > 0 && !isSettling && record.line !== AFTERWARD;
    return {
      maze: (isSettling && finished) || replay.maze,
      board,
      showsEnds: job.kind !== 'generate' || job.recipe.ends !== 'farthest' || isSettling,
      hidesRoute: !isAtWork,
      run: isAtWork ? replay : undefined,
      record: replay.step > 0 && this.pointsAtStep && !(isSettling && !motion) ? record : undefined,
      reasons: isAtWork && !this.isAtEnd ? this.reasons : undefined,
      walker: isAtWork ? this.walker() : undefined,
      motion,
      showsAxes: true,
      focus: isSettling ? undefined : spotlight.focus,
      spotlight: isSettling || !spotlight.focus ? 0 : this.brightness,
      sharedWalls: spotlight.sharedWalls,
      settled: isSettling && replay.maze.kind === 'walls' ? (motion?.progress ?? 1) : 0,
    };
  }

  private get motion(): Motion | undefined {
    const { glide } = this;
    if (!glide) return undefined;
    const time = glide.elapsed / glide.duration;
    const wait = glide.isForward && (this.reasons?.choice?.candidates.length ?? 0) > 1 ? CHOOSING : 0;
    return { ...glide, time, progress: ease(Math.max(0, (time - wait) / (1 - wait))) };
  }

  private walker(): Cell | undefined {
    // A program that stands nowhere yet has none.
    return this.replay.display.hasWalker && this.replay.record.type !== 'survey'
      ? this.actionCell
      : undefined;
  }

  private isLast(step: number): boolean {
    return this.recording.isComplete && !this.recording.failure && step === this.recording.length;
  }

  private move(step: number, { stepsPerSecond, glides, mostCells }: Pacing): void {
    const { replay } = this;
    const isForward = step > replay.step;
    const isSingle = Math.abs(step - replay.step) === 1 && stepsPerSecond < FASTEST_GLIDE;
    // However fast it got there, a run's last step is worth seeing.
    const isFinale = this.isLast(step) && (isSingle || stepsPerSecond > 0);
    this.glide = undefined;
    if (!glides || !(isSingle || isFinale)) replay.seek(step, mostCells);
    else {
      if (!isSingle) replay.seek(step - 1, 0);
      const from = { routeBefore: replay.board.route.slice(), walkerBefore: this.walker() };
      replay.seek(step, mostCells);
      const reels = Math.abs(replay.board.route.length - from.routeBefore.length) > 2;
      const usual = Math.min(reels ? 2 * STEP_SECONDS : STEP_SECONDS, 0.95 / stepsPerSecond);
      const isGrand = isFinale && (reels || this.recording.job.kind === 'generate');
      this.glide = { ...from, isForward, elapsed: 0, duration: isGrand ? FINALE_SECONDS : usual };
    }
  }
}

function reasonsFor(replay: Replay): Reasons {
  const { record, display, board } = replay;
  if (record.line < 0) return {};
  const [route] = replay.drawnAs('route');
  const shrinks = route && ['backtrack', 'loop-erasure', 'move'].includes(record.type);
  const dropped = shrinks
    ? replay.before(() => route.entries().slice(Math.max(0, board.route.length - 1)))
    : undefined;
  return {
    choice: replay.choice?.isAnywhere ? undefined : replay.choice,
    loop: display.loop?.(replay.moment),
    dropped: dropped && dropped.length > 1 ? dropped : undefined,
  };
}

export const ease = (share: number): number => share * share * (3 - 2 * share);

const presenters = new WeakMap<Recording, Presenter>();

/** Undefined until there is something to show. */
export function presenterOf(recording: Recording | undefined): Presenter | undefined {
  if (recording?.replay && !presenters.has(recording))
    presenters.set(recording, new Presenter(recording, recording.replay));
  return recording && presenters.get(recording);
}

import { AFTERWARD } from '../../algorithms/common/events.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import type { Recording } from '../../timeline/recording.ts';
import { RegionFlow } from '../../timeline/region-flow.ts';
import type { Replay } from '../../timeline/replay.ts';
import { Spotlight } from '../../timeline/spotlight.ts';
import { Flood } from './flood.ts';
import { aheadOf, reasonsFor } from './reasons.ts';
import type { Ahead, Motion, Reasons, Scene } from './scene.ts';

export interface Pacing {
  /** The time since the last frame. */
  readonly seconds: number;
  /** The speed is 0 while paused. */
  readonly stepsPerSecond: number;
  /** Whether single steps are animated. They are not while scrubbing, or for viewers who ask for reduced motion. */
  readonly glides: boolean;
  readonly isScrubbing: boolean;
  /** The most cells that may get new colors in this frame. The default is all of them. */
  readonly mostCells?: number;
  /** How long the flood at the end takes, where there is less time for it than usual. */
  readonly floodSeconds?: number;
}

// Above these numbers of steps per second, steps pass too quickly to glide, to light regions, or to point at.
const FASTEST_GLIDE = 20;
const FASTEST_SPOTLIGHT = 14;
const FASTEST_POINTING = 400;
/** Below this speed a picture counts as still. The automatic speed begins just above it. */
const FASTEST_STILL = 2.5;
const STEP_SECONDS = 0.34;
/** The share of a step's motion in which its candidates are shown and nothing has happened yet. */
const CHOOSING = 0.3;
/** How far the flood is dimmed where a search never looked. A walker's thread shows that instead. */
const UNSEEN_SHADE = 0.62;
export const FINALE_SECONDS = 0.85;

/** Turns one recording into scenes, by moving the board and adding the motion and light of the current step. */
export class Presenter {
  private readonly spotlight: Spotlight;
  private glide: (Omit<Motion, 'progress' | 'time'> & { elapsed: number; duration: number }) | undefined;
  private brightness = 1;
  private pointsAtStep = true;
  private pace: Scene['pace'] = 'still';
  private readonly flow: RegionFlow;
  private readonly flood: Flood;
  private reasons:
    | (Reasons & { readonly step: number; readonly ahead?: Ahead; readonly length: number })
    | undefined;

  constructor(
    readonly recording: Recording,
    readonly replay: Replay,
  ) {
    this.spotlight = new Spotlight(replay);
    this.flow = new RegionFlow(replay);
    this.flood = new Flood(recording, replay);
  }

  get isGliding(): boolean {
    return this.glide !== undefined;
  }

  /** The picture will change again, even if the step does not. */
  get isBusy(): boolean {
    return this.isGliding || !this.replay.isPainted || this.flood.isBusy;
  }

  /** How far the picture of this step has come: it moves, rests, and at a run's end is flooded. */
  get stage(): 'moving' | 'resting' | 'heated' | 'flooded' {
    const { share, hasHeatMap } = this.flood;
    return share > 0 ? 'flooded' : this.isGliding ? 'moving' : hasHeatMap ? 'heated' : 'resting';
  }

  get isAtEnd(): boolean {
    return this.isLast(this.replay.step);
  }

  /** The cell where the current step happens, which a following camera keeps in view. */
  get actionCell(): Cell | undefined {
    const { record, step } = this.replay;
    if (step === 0) return undefined;
    return record.type === 'wall-addition' || record.type === 'turn-back' ? record.from : record.cell;
  }

  /** Moves to a step, or advances the glide toward it. Returns true if the picture changed. */
  goTo(step: number, pacing: Pacing): boolean {
    const { replay } = this;
    const before = {
      step: replay.step,
      brightness: this.brightness,
      points: this.pointsAtStep,
      glide: this.glide,
      reasons: this.reasons,
      pace: this.pace,
    };
    if (this.glide) this.glide.elapsed += pacing.seconds;
    if (!pacing.glides || (this.glide && this.glide.elapsed >= this.glide.duration)) this.glide = undefined;
    const { isPainted } = replay;
    const wasLagging = this.flow.catchUp();
    if (step !== replay.step) this.move(step, pacing);
    else replay.seek(step, pacing.mostCells);

    const speed = pacing.isScrubbing ? FASTEST_SPOTLIGHT : pacing.stepsPerSecond;
    const isSlow = speed < FASTEST_SPOTLIGHT;
    // The next step may arrive later than this one.
    const length = Math.min(replay.trace.length, replay.step + 1);
    if (!isSlow) this.reasons = undefined;
    else if (this.reasons?.step !== replay.step || this.reasons.length !== length)
      this.reasons = { ...reasonsFor(replay), ahead: aheadOf(replay), step: replay.step, length };
    if (pacing.glides && pacing.stepsPerSecond >= FASTEST_SPOTLIGHT && step >= before.step)
      this.flow.lag(pacing.seconds);
    else this.flow.stop();
    this.pace =
      pacing.stepsPerSecond < FASTEST_STILL
        ? 'still'
        : pacing.stepsPerSecond < FASTEST_GLIDE
          ? 'slow'
          : 'fast';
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
      before.pace === this.pace &&
      before.brightness === this.brightness &&
      before.points === this.pointsAtStep;
    return !isSame || !isPainted || wasLagging || before.glide !== undefined;
  }

  /** Sets whether distance shows under the run, and whether it floods the run's end. Returns true if the picture changed. */
  showDistance(hasHeatMap: boolean, floodsAtEnd: boolean, pacing: Pacing): boolean {
    const { job, verdict } = this.recording;
    const isDue = floodsAtEnd && this.isAtEnd && (job.kind === 'generate' || verdict?.outcome === 'solved');
    // The flood waits for the last step's own motion.
    const seconds = !pacing.glides ? Number.POSITIVE_INFINITY : this.glide ? 0 : pacing.seconds;
    return this.flood.advance(hasHeatMap && job.kind !== 'generate', isDue, seconds, pacing.floodSeconds);
  }

  scene(): Scene {
    const { replay, motion, spotlight, flood, pace } = this;
    const { job, maze: finished } = this.recording;
    const { record, display } = replay;
    const isGenerating = job.kind === 'generate';
    const isSettling = isGenerating && this.isAtEnd;
    const maze = (isSettling && finished) || replay.maze;
    const { hasHeatMap, share } = flood;
    const action = isSettling ? undefined : (this.actionCell ?? (isGenerating ? undefined : maze.start));
    if (share > 0) {
      const unseenShade = isGenerating || display.hasWalker ? 0 : UNSEEN_SHADE;
      const lighting = { hasHeatMap, flood: share, unseenShade };
      return {
        maze,
        board: flood.board,
        action,
        lighting,
        showsEnds: !isGenerating,
        showsAxes: true,
        pace: 'fast',
      };
    }
    const isAtWork = replay.step > 0 && !isSettling && record.line !== AFTERWARD;
    const builds = Object.values(display.styles).some(
      (style) => style?.fill === 'carved' || style?.draw === 'tints',
    );
    return {
      maze,
      board: replay.board,
      action,
      showsEnds: !isGenerating,
      hidesRoute: !isAtWork,
      hidesWalls: isAtWork && display.hidesWalls,
      run: isAtWork ? replay : undefined,
      record: replay.step > 0 && this.pointsAtStep && !(isSettling && !motion) ? record : undefined,
      reasons: isAtWork && !this.isAtEnd ? this.reasons : undefined,
      // A program's next line is no choice, and its editor shows it.
      ahead: pace === 'still' && !motion && job.kind !== 'program' ? this.reasons?.ahead : undefined,
      walker: isAtWork ? this.walker() : undefined,
      motion,
      pace: flood.isBusy && this.isAtEnd ? 'fast' : pace,
      showsAxes: true,
      focus: isSettling ? undefined : spotlight.focus,
      sharedWalls: spotlight.sharedWalls,
      lighting: {
        spotlight: display.focus && (isSettling || !spotlight.focus ? 0 : this.brightness),
        settled: isSettling && replay.maze.kind === 'walls' ? (motion?.progress ?? 1) : 0,
        isBuilding: builds,
        hasHeatMap,
      },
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
    // A program that has not stood on any cell yet has no walker.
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
    // A run's last step is animated however fast play got there.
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
      if (isFinale) this.flood.rewind();
      this.glide = { ...from, isForward, elapsed: 0, duration: isGrand ? FINALE_SECONDS : usual };
    }
  }
}

export const ease = (share: number): number => share * share * (3 - 2 * share);

const presenters = new WeakMap<Recording, Presenter>();

/** Returns undefined until the recording has something to show. */
export function presenterOf(recording: Recording | undefined): Presenter | undefined {
  if (recording?.replay && !presenters.has(recording))
    presenters.set(recording, new Presenter(recording, recording.replay));
  return recording && presenters.get(recording);
}

import { Clock } from '../../timeline/clock/clock.ts';
import type { Phase } from '../../timeline/clock/phases.ts';
import type { Recording } from '../../timeline/recording.ts';
import type { Pacing } from '../../views/scene/presenter.ts';
import type { MazeDocument } from '../document/document.ts';
import type { Bookmark, TimelineName } from '../document/state.ts';
import { Notice } from '../stage/notice.tsx';
import type { Frame, Stage } from '../stage/stage.ts';
import { runKey } from '../ui/keys.ts';
import { SentenceLine } from '../ui/sentence-line.tsx';
import { wantsStillness } from '../ui/theme.ts';
import { progressOf } from './jobs.ts';
import { Transport } from './transport.tsx';

/** A new run that reaches its place this soon replaces the old picture with nothing shown in between. */
const PATIENCE_MS = 120;
/** Recoloring every region of a huge maze is spread over frames. */
const CELLS_PER_FRAME = { playing: 1 << 18, paused: 1 << 21 };
/** Above this many steps a second, text changes only a few times a second, so that it can be read. */
export const FASTEST_READABLE = 12;
const BLURRED_TEXT_MS = 140;

/** What the modes with a timeline share: a clock, its controls, and the handover from one run to the next. */
export abstract class TimelineMode {
  protected readonly player = new Clock();
  protected readonly transport: Transport;
  protected readonly sentence = new SentenceLine();
  protected readonly notice = new Notice();
  protected lastFrame: Frame | undefined;
  private recordings: readonly Recording[] = [];
  private loadedAt = 0;
  private textShownAt = 0;

  constructor(
    name: TimelineName,
    protected readonly doc: MazeDocument,
    protected readonly stage: Stage,
  ) {
    this.transport = new Transport(this.player, doc, name, () => stage.requestFrame());
  }

  get currentStep(): Bookmark['step'] {
    return this.transport.currentStep;
  }

  onKey(event: KeyboardEvent): boolean {
    const [back, on] = [() => this.goToNotable?.(-1), () => this.goToNotable?.(1)];
    const keys = { ',': back, '，': back, PageUp: back, '.': on, '。': on, PageDown: on };
    return (this.goToNotable !== undefined && runKey(event, keys)) || this.transport.onKey(event);
  }

  protected goToNotable?(direction: -1 | 1): void;

  /** The place is kept, while the traces give their memory back. */
  leave(): void {
    this.player.load(this.player.phases.map((phase) => ({ ...phase, length: 0, isComplete: false })));
    this.recordings = [];
    this.lastFrame = undefined;
  }

  /** Other recordings make a new run, which begins at the same place. With `mayGrow`, more of them go on with the old. False for a new run. */
  protected play(recordings: readonly Recording[], phases: readonly Phase[], mayGrow: boolean): boolean {
    const isSameRun =
      this.recordings.length > 0 &&
      (mayGrow || recordings.length === this.recordings.length) &&
      this.recordings.every((recording, i) => recording === recordings[i]);
    this.recordings = recordings;
    this.player.speed = this.doc.settings.speed;
    if (isSameRun) this.player.setPhases(phases);
    else {
      this.loadedAt = performance.now();
      this.player.load(phases);
    }
    this.transport.sync();
    this.stage.requestFrame();
    return isSameRun;
  }

  /** Advances the clock, and returns the pace at which it did so. */
  protected tick(seconds: number): Pacing {
    const { player } = this;
    const { isScrubbing } = this.transport;
    const playing = player.direction === 0 ? 0 : player.stepsPerSecond;
    const pacing = {
      seconds,
      stepsPerSecond: player.isWaiting ? Number.POSITIVE_INFINITY : playing,
      glides: !isScrubbing && !player.isWaiting && !wantsStillness(),
      isScrubbing,
      mostCells: CELLS_PER_FRAME[player.direction === 0 ? 'paused' : 'playing'],
    };
    player.tick(seconds);
    this.transport.update();
    return pacing;
  }

  /** The old picture, while the new run has none or is about to reach its place. */
  protected heldFrame(hasPicture: boolean): Frame | undefined {
    const isFresh = performance.now() - this.loadedAt < PATIENCE_MS;
    if (hasPicture && !(this.player.isWaiting && isFresh && this.lastFrame)) return undefined;
    return {
      scenes: [],
      ...this.lastFrame,
      isUnchanged: true,
      isAboutToBeReplaced: isFresh,
      isAnimating: isFresh,
    };
  }

  /** Also true for one frame after play stops, which puts back the highlights that speed had faded. */
  protected isRunning({ stepsPerSecond }: Pacing): boolean {
    return !this.player.isWaiting && (this.player.direction !== 0 || stepsPerSecond > 0);
  }

  /** Whether text should be rewritten on this frame. */
  protected isTextDue({ stepsPerSecond }: Pacing): boolean {
    const now = performance.now();
    if (stepsPerSecond > FASTEST_READABLE && now - this.textShownAt < BLURRED_TEXT_MS) return false;
    this.textShownAt = now;
    return true;
  }

  /** Only once the computing has gone on long enough to be noticed. */
  protected progressText(): string | undefined {
    return performance.now() - this.loadedAt > 3 * PATIENCE_MS ? progressOf(this.player.phases) : undefined;
  }
}

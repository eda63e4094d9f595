import type { Phase, Place } from '../../timeline/clock/phases.ts';
import { Player } from '../../timeline/clock/player.ts';
import type { Pacing } from '../../views/scene/presenter.ts';
import type { Link } from '../document/link.ts';
import type { Context } from '../modes/mode.ts';
import { Notice } from '../stage/notice.ts';
import type { Frame } from '../stage/stage.ts';
import { SentenceLine } from '../ui/sentence-line.ts';
import { wantsStillness } from '../ui/theme.ts';
import { progressOf } from './jobs.ts';
import { Transport } from './transport.ts';

/** A new run that reaches its place this soon replaces the old picture with nothing shown in between. */
const PATIENCE_MS = 120;
/** Recoloring every region of a huge maze is spread over frames. */
const CELLS_PER_FRAME = { playing: 1 << 18, paused: 1 << 20 };
/** Above this many steps a second, text changes only a few times a second, so that it can be read. */
export const FASTEST_READABLE = 12;
const BLURRED_TEXT_MS = 140;

/** What watching and comparing share: a clock, its controls, and the handover from one run to the next. */
export abstract class TimelineMode {
  protected readonly player = new Player();
  protected readonly transport: Transport;
  protected readonly sentence = new SentenceLine();
  protected readonly notice = new Notice();
  protected lastFrame: Frame | undefined;
  private hasBegun = false;
  private loadedAt = 0;
  private textShownAt = 0;

  constructor(protected readonly context: Context) {
    this.transport = new Transport(this.player, context);
  }

  get stepsPerSecond(): number {
    return this.player.stepsPerSecond;
  }

  get restingStep(): Link['step'] {
    return this.transport.isPausedByUser ? this.currentStep() : undefined;
  }

  open(step: Link['step']): void {
    this.hasBegun = true;
    this.transport.open(step);
  }

  currentStep(): Link['step'] {
    return this.transport.currentStep();
  }

  onKey(event: KeyboardEvent): boolean {
    return this.transport.onKey(event);
  }

  /** With a `place`, the phases are those of a new run; without, the same run has grown. */
  protected setPhases(phases: readonly Phase[], place?: Place): void {
    this.player.speed = this.context.store.settings.speed;
    if (place === undefined) this.player.setPhases(phases);
    else {
      this.loadedAt = performance.now();
      this.player.load(phases, place);
    }
    if (!this.hasBegun) this.open(undefined);
    this.transport.update();
    if (this.transport.isPausedByUser) this.context.placeChanged();
    this.context.stage.requestFrame();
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
    return { scenes: [], ...this.lastFrame, isUnchanged: true, isAnimating: isFresh };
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
    if (this.player.speed === 'auto') this.context.refreshPanel();
    return true;
  }

  /** Only once the computing has gone on long enough to be noticed. */
  protected progressText(): string | undefined {
    return performance.now() - this.loadedAt > 3 * PATIENCE_MS ? progressOf(this.player.phases) : undefined;
  }
}

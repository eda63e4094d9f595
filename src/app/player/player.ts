import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { Clock, type Speed } from '../../timeline/clock/clock.ts';
import type { Bookmark, Position } from '../../timeline/clock/phases.ts';
import type { Pacing } from '../../views/scene/presenter.ts';
import { type Animation, NO_PICTURE, type Picture } from '../stage/picture.ts';
import { wantsStillness } from '../ui/media.ts';
import { Revision } from '../ui/revision.ts';
import { treeCode } from './arranger.ts';
import { progressOf } from './jobs.ts';
import { type Narration, Narrator } from './narrator.ts';
import { type PictureSettings, Projector } from './projector.ts';
import { type Playlist, placeRuns } from './run.ts';

/** A new run that reaches its position this soon replaces the old picture with nothing shown in between. */
const PATIENCE_MS = 120;
/** After a tweak or a drag the new picture is much like the old one, so it is worth a longer wait. */
const PATIENCE_AFTER_TWEAK_MS = 3000;
/** Recoloring every region of a huge maze is spread over frames. */
const CELLS_PER_FRAME = { playing: 1 << 18, paused: 1 << 21 };

/** What a player plays, and how. The player follows any signals that these functions read. */
interface PlayerInputs {
  /** Without a playlist the player lets go of its runs, and keeps its position for the next. */
  playlist(): Playlist | undefined;
  settings(): PictureSettings & { readonly speed: Speed; readonly repeats?: boolean };
  bookmark?(): Bookmark;
  /** Receives the step whenever the player pauses, and an empty bookmark when it plays. */
  keepBookmark?(bookmark: Bookmark): void;
  /** The user's tweaks. A playlist that comes with other tweaks is loaded at the same step, so that its past is the same. */
  tweaks?(): string;
  /** While this is true, the old picture stays until the new run has reached its position. */
  isInHand?(): boolean;
  /** Blends each run's picture into the next one's. */
  readonly melt?: {
    readonly isBusy: boolean;
    over(picture: Picture, loads: number, seconds: number): Picture;
  };
}

/**
 * Plays runs forwards and backwards for every mode, lesson, film and figure. A stage draws the player's `picture`, and
 * views follow its other signals.
 */
export class Player implements Animation {
  private readonly clock = new Clock();
  private readonly clockChanges = new Revision();
  private projector = new Projector();
  private readonly narrator = new Narrator();
  private loadedAt = 0;
  /** How the last run came to replace the one before. */
  private cause: 'drag' | 'tweak' | 'other' = 'other';
  private tweaks: string | undefined;
  /** The last bookmark that the player wrote or went to. */
  private bookmark: Bookmark | undefined;
  /** The step at which the last bookmark from outside, such as a lesson's, stops play. */
  private bookmarkedStop: number | undefined;

  readonly playlist = signal<Playlist | undefined>(undefined);
  /** Counts the times that other runs have taken the place of the last. */
  readonly loads = signal(0);
  readonly step = this.fromClock(({ step }) => step);
  readonly length = this.fromClock(({ length }) => length);
  readonly direction = this.fromClock(({ direction }) => direction);
  readonly isWaiting = this.fromClock(({ isWaiting }) => isWaiting);
  readonly isAtEnd = this.fromClock(({ isAtEnd }) => isAtEnd);
  /** The step as a link would name it: the one on show, or the one that is waited for. */
  readonly linkStep = this.fromClock(({ position, isWaiting, isAtEnd, step }): Bookmark['step'] => {
    if (isWaiting) return typeof position === 'object' ? this.bookmark?.step : position;
    return isAtEnd && position === 'end' ? 'end' : step;
  });
  readonly picture = signal(NO_PICTURE);
  readonly narration: ReadonlySignal<Narration | undefined> = this.narrator.narration;
  /** How far the computing has got, once it has gone on long enough to be noticed. */
  readonly progress = signal<string | undefined>(undefined);
  readonly wantsFrame = signal(false);
  /** While the timeline is dragged, steps do not glide. */
  isScrubbing = false;

  constructor(private readonly inputs: PlayerInputs) {
    const wanted = computed(inputs.playlist);
    effect(() => {
      const [playlist, bookmark] = [wanted.value, inputs.bookmark?.()];
      untracked(() => (playlist ? this.load(playlist, bookmark) : this.rest()));
    });
    effect(() => {
      const { speed, show, repeats = false } = inputs.settings();
      // An effect that read the script's signal would keep this player alive for as long as the page.
      if (show !== 'maze') treeCode.use(() => (this.wantsFrame.value = true));
      Object.assign(this.clock, { speed, repeats });
      this.wantsFrame.value = true;
    });
  }

  /** Steps per second at this step, whether or not it is playing. */
  get stepsPerSecond(): number {
    return this.clock.stepsPerSecond;
  }

  play(direction: -1 | 1 = 1): void {
    this.change((clock) => clock.play(direction));
  }

  pause(): void {
    this.change((clock) => clock.pause());
  }

  stepBy(steps: number): void {
    this.change((clock) => clock.stepBy(steps));
  }

  /** Goes to a position, and plays on from there if it was playing. */
  goTo(position: Position): void {
    this.change((clock) => clock.goTo(position));
  }

  /** Goes to a position, and pauses there. */
  jumpTo(position: Position): void {
    this.change((clock) => [clock.pause(), clock.goTo(position)]);
  }

  playBetween(from: number, to: number): void {
    this.clock.stopsAt = to;
    this.change((clock) => [clock.goTo(from), clock.play(1)]);
  }

  /** Cancels the stop that `playBetween` set, but not one that a bookmark asks for. */
  dropStop(): void {
    this.clock.stopsAt = this.bookmarkedStop;
  }

  jumpToBoundary(direction: -1 | 1): void {
    this.jumpTo(this.clock.boundary(direction));
  }

  /** Jumps to the next step that is worth seeing, in this run or a later one. Returns false if there is none. */
  jumpToNotable(direction: -1 | 1): boolean {
    const placed = placeRuns(this.playlist.peek()?.runs ?? []);
    for (const { run, offset } of direction > 0 ? placed : placed.toReversed()) {
      const from = this.clock.step - offset;
      const step = run.findNotable(direction > 0 ? Math.max(0, from) : from, direction);
      if (step === undefined) continue;
      this.jumpTo(offset + step);
      return true;
    }
    return false;
  }

  /** Moves the clock on, and shows its step. A film gives its own `pacing`, since it is fitted into a set time. */
  advance(seconds: number, pacing = this.pacingFor(seconds)): void {
    const { clock } = this;
    const playlist = this.playlist.peek();
    const age = performance.now() - this.loadedAt;
    const isFresh =
      age < (this.cause === 'other' ? PATIENCE_MS : PATIENCE_AFTER_TWEAK_MS) ||
      this.inputs.isInHand?.() === true;
    batch(() => {
      // In the middle of a drag the run may be short for a moment, which must not stop play.
      const isHeldAtEnd = clock.isAtEnd && this.inputs.isInHand?.();
      this.change(() => isHeldAtEnd || clock.tick(seconds));
      const keepsOldPicture = clock.isWaiting && isFresh && this.picture.peek().scenes.length > 0;
      const shown =
        playlist &&
        !keepsOldPicture &&
        this.projector.project(playlist, clock.step, pacing, this.inputs.settings());
      this.progress.value = age > 3 * PATIENCE_MS ? progressOf(clock.phases) : undefined;
      this.wantsFrame.value = playlist !== undefined && isFresh;
      if (!shown) return;
      const { melt } = this.inputs;
      // A single click changes little, and is best seen at once.
      const melts = pacing.glides && this.cause !== 'tweak';
      this.picture.value =
        melt?.over(shown.picture, this.loads.peek(), melts ? seconds : Infinity) ?? shown.picture;
      const isTold = this.narrator.tell(playlist, shown, clock, pacing);
      // One more frame after play stops puts back the highlights that speed had faded.
      const isRunning = !clock.isWaiting && (clock.direction !== 0 || pacing.stepsPerSecond > 0);
      this.wantsFrame.value = isRunning || shown.isBusy === true || melt?.isBusy === true || !isTold;
    });
  }

  private pacingFor(seconds: number): Pacing {
    const { direction, isWaiting, stepsPerSecond } = this.clock;
    return {
      seconds,
      stepsPerSecond: isWaiting ? Number.POSITIVE_INFINITY : direction === 0 ? 0 : stepsPerSecond,
      glides: !this.isScrubbing && !isWaiting && !wantsStillness(),
      isScrubbing: this.isScrubbing,
      mostCells: CELLS_PER_FRAME[direction === 0 ? 'paused' : 'playing'],
    };
  }

  /** A playlist that only adds runs to the last one plays on. Any other is loaded at the position that the last one had. */
  private load(playlist: Playlist, bookmark: Bookmark | undefined): void {
    const before = this.playlist.peek()?.runs ?? [];
    const goesOn =
      before.length > 0 &&
      (!playlist.isRace || playlist.runs.length === before.length) &&
      before.every(({ recording }, i) => recording === playlist.runs[i]?.recording);
    const tweaks = this.inputs.tweaks?.();
    const isTweak = this.playlist.peek() !== undefined && tweaks !== this.tweaks;
    if (!goesOn) {
      [this.loadedAt, this.tweaks] = [performance.now(), tweaks];
      this.cause = this.inputs.isInHand?.() ? 'drag' : isTweak ? 'tweak' : 'other';
      this.loads.value = this.loads.peek() + 1;
    }
    this.playlist.value = playlist;
    this.change((clock) => {
      if (goesOn) clock.setPhases(playlist.phases);
      else clock.load(playlist.phases, isTweak);
      if (bookmark && bookmark !== this.bookmark) this.goToBookmark(bookmark);
    });
  }

  private goToBookmark(bookmark: Bookmark): void {
    const { clock } = this;
    const { step, playsFrom, playsTo } = bookmark;
    this.bookmark = bookmark;
    clock.pause();
    clock.stopsAt = this.bookmarkedStop = playsTo;
    clock.goTo(step ?? (wantsStillness() ? playsTo : undefined) ?? playsFrom ?? 0);
    if (step === undefined && !wantsStillness()) clock.direction = 1;
  }

  private rest(): void {
    if (!this.playlist.peek()) return;
    this.clock.load(this.clock.phases.map((phase) => ({ ...phase, length: 0, isComplete: false })));
    this.clockChanges.advance();
    this.projector = new Projector();
    this.narrator.clear();
    [this.playlist.value, this.picture.value] = [undefined, NO_PICTURE];
  }

  private change(act: (clock: Clock) => unknown): void {
    batch(() => {
      act(this.clock);
      this.clockChanges.advance();
      this.wantsFrame.value = true;
      const step = this.clock.direction === 0 ? this.linkStep.peek() : undefined;
      // A refusal has no steps, and must not cost the user their position.
      const isRefusal = this.clock.length === 0 && !this.clock.isWaiting;
      if (!this.inputs.keepBookmark || step === this.bookmark?.step || isRefusal) return;
      this.bookmark = { step };
      this.inputs.keepBookmark(this.bookmark);
    });
  }

  private fromClock<Value>(read: (clock: Clock) => Value): ReadonlySignal<Value> {
    return computed(() => read(this.clockChanges.follow(this.clock)));
  }
}

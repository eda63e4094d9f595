import type { Clock } from '../../timeline/clock/clock.ts';
import { keyOf, type Position, startOf } from '../../timeline/clock/phases.ts';
import type { MazeDocument } from '../document/document.ts';
import { STEPS_PER_SECOND } from '../document/settings.ts';
import type { Bookmark, TimelineName } from '../document/state.ts';
import { words } from '../text/words.ts';
import { el, setText } from '../ui/dom.ts';
import { iconButton, setIcon } from '../ui/icons.tsx';
import { runKey } from '../ui/keys.ts';
import { wantsStillness } from '../ui/theme.ts';
import { TimelineBar } from './timeline.tsx';

/** The buttons, the timeline and the keys that drive a player. */
export class Transport {
  readonly element: HTMLElement;
  readonly bar: TimelineBar;
  private readonly counter = el('span', 'step-counter');
  private readonly playButton = iconButton('play', words.play, () => this.togglePlay(), words.spaceKey);
  private readonly reverseButton = iconButton('reverse', words.reverse, () => this.toggleReverse(), 'R');
  /** The last that it wrote or went to. */
  private bookmark: Bookmark | undefined;
  /** Where the last bookmark from elsewhere, such as a lesson's, wants play to stop. */
  private bookmarkedStop: number | undefined;
  private shown = '';

  constructor(
    private readonly player: Clock,
    private readonly doc: MazeDocument,
    private readonly name: TimelineName,
    private readonly requestFrame: () => void,
  ) {
    this.bar = new TimelineBar(player, () => this.changed());
    this.playButton.classList.add('is-primary');
    this.reverseButton.classList.add('reverse');
    const buttons = el(
      'div',
      'transport-buttons',
      iconButton('toStart', words.toStart, () => this.jumpTo(0), 'Home'),
      this.reverseButton,
      iconButton('stepBack', words.stepBack, () => this.stepBy(-1), '←'),
      this.playButton,
      iconButton('stepForward', words.stepForward, () => this.stepBy(1), '→'),
      iconButton('toEnd', words.toEnd, () => this.jumpTo('end'), 'End'),
    );
    this.element = el('div', 'transport', buttons, this.bar.element, this.counter);
  }

  get isScrubbing(): boolean {
    return this.bar.isScrubbing;
  }

  /** The step on show, or the one that is waited for. */
  get currentStep(): Bookmark['step'] {
    const { position, isWaiting, isAtEnd, step } = this.player;
    if (isWaiting) return typeof position === 'object' ? this.bookmark?.step : position;
    return isAtEnd && position === 'end' ? 'end' : step;
  }

  /** Goes to the document's bookmark if that came from elsewhere, and keeps it at the step where play has paused. */
  sync(): void {
    const bookmark = this.doc.bookmarkOf(this.name);
    if (bookmark !== this.bookmark) {
      this.bookmark = bookmark;
      this.player.pause();
      this.player.stopsAt = this.bookmarkedStop = bookmark.playsTo;
      this.player.goTo(
        bookmark.step ?? (wantsStillness() ? bookmark.playsTo : undefined) ?? bookmark.playsFrom ?? 0,
      );
      if (bookmark.step === undefined && !wantsStillness()) this.player.direction = 1;
    }
    this.update();
  }

  /** Call when the player may have moved, or paused by itself. */
  update(): void {
    this.showPlace();
    // A refusal has no steps, and must not cost the user their position.
    if (this.player.length > 0) this.writeBookmark();
  }

  private showPlace(): void {
    const { direction, step, length, phases } = this.player;
    const state = JSON.stringify([direction, step, phases]);
    if (state === this.shown) return;
    this.shown = state;
    if (direction === 0) setIcon(this.playButton, 'play', words.play, words.spaceKey);
    else setIcon(this.playButton, 'pause', words.pause, words.spaceKey);
    this.reverseButton.ariaPressed = String(direction < 0);
    const total = words.number(length);
    setText(this.counter, `${words.number(step)} / ${total}`);
    // As wide as it will get, so that the bar does not shift as digits are added.
    this.counter.style.minWidth = `${2 * total.length + 1}ch`;
    this.bar.update();
  }

  onKey(event: KeyboardEvent): boolean {
    const leap = Math.max(10, Math.round(this.player.length / 50));
    const stride = event.shiftKey ? leap : 1;
    return runKey(event, {
      ' ': () => this.togglePlay(),
      r: () => this.toggleReverse(),
      ArrowLeft: () => this.stepBy(-stride),
      ArrowRight: () => this.stepBy(stride),
      PageUp: () => this.stepBy(-leap),
      PageDown: () => this.stepBy(leap),
      ArrowUp: () => this.scaleSpeed(2),
      ArrowDown: () => this.scaleSpeed(0.5),
      Home: () => this.jumpTo(0),
      End: () => this.jumpTo('end'),
      '[': () => this.jumpToBoundary(-1),
      ']': () => this.jumpToBoundary(1),
    });
  }

  private togglePlay(): void {
    if (this.player.direction === 0) this.player.play(1);
    else this.player.pause();
    this.changed();
  }

  private toggleReverse(): void {
    if (this.player.direction < 0) this.player.pause();
    else this.player.play(-1);
    this.changed();
  }

  private stepBy(steps: number): void {
    this.player.stepBy(steps);
    this.changed();
  }

  jumpTo(position: Position): void {
    this.player.pause();
    this.player.goTo(position);
    this.changed();
  }

  playBetween(from: number, to: number): void {
    this.player.goTo(from);
    this.player.stopsAt = to;
    this.player.play(1);
    this.changed();
  }

  /** Takes back the stop that `playBetween` set. The one that a bookmark asks for stays. */
  dropStop(): void {
    this.player.stopsAt = this.bookmarkedStop;
  }

  private jumpToBoundary(direction: -1 | 1): void {
    const { phases, position, isWaiting } = this.player;
    const step = isWaiting && typeof position === 'number' ? position : this.player.step;
    // A phase that is still being computed ends further on than its steps so far.
    const isPast = (i: number): boolean =>
      phases[i].isComplete && startOf(phases, i + 1) < step + Number(direction > 0);
    const index = phases.findLastIndex((_, i) => isPast(i)) + Number(direction > 0);
    this.jumpTo(
      index < 0 ? 0 : index >= phases.length - 1 ? 'end' : { phase: keyOf(phases[index]), fraction: 1 },
    );
  }

  private scaleSpeed(factor: number): void {
    const speed = STEPS_PER_SECOND.nearest?.((this.player.stepsPerSecond * factor).toPrecision(2));
    if (speed !== undefined) this.doc.change({ speed });
  }

  private changed(): void {
    this.showPlace();
    this.writeBookmark();
    this.requestFrame();
  }

  private writeBookmark(): void {
    const step = this.player.direction === 0 ? this.currentStep : undefined;
    if (step === this.bookmark?.step) return;
    this.bookmark = { step };
    this.doc.setBookmark(this.name, this.bookmark);
  }
}

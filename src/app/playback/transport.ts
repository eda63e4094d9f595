import { startOf } from '../../timeline/clock/phases.ts';
import type { Player } from '../../timeline/clock/player.ts';
import type { Link } from '../document/link.ts';
import { STEPS_PER_SECOND } from '../document/settings.ts';
import type { Context } from '../modes/mode.ts';
import { words } from '../text/words.ts';
import { el, setText } from '../ui/dom.ts';
import { iconButton, setIcon } from '../ui/icons.ts';
import { runKey } from '../ui/keys.ts';
import { wantsStillness } from '../ui/theme.ts';
import { TimelineBar } from './timeline-bar.ts';

/** The buttons, the timeline and the keys that drive a player. */
export class Transport {
  readonly element: HTMLElement;
  private readonly bar: TimelineBar;
  private readonly counter = el('span', 'step-counter');
  private readonly playButton = iconButton('play', words.play, () => this.togglePlay(), words.spaceKey);
  private readonly reverseButton = iconButton('reverse', words.reverse, () => this.toggleReverse(), 'R');
  /** As opposed to playing, or having played to the end. */
  isPausedByUser = false;
  private shown = '';

  constructor(
    private readonly player: Player,
    private readonly context: Context,
  ) {
    this.bar = new TimelineBar(player, () => this.changed());
    this.playButton.classList.add('is-primary');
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

  /** Paused at a link's step, or else playing from the start. */
  open(step: Link['step']): void {
    this.jumpTo(step ?? 0);
    if (step === undefined && !wantsStillness()) this.player.play(1);
    this.changed();
  }

  currentStep(): Link['step'] {
    const { place, isWaiting, isAtEnd, step } = this.player;
    if (isWaiting && typeof place !== 'object') return place;
    return isAtEnd ? 'end' : step;
  }

  update(): void {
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
    const stride = event.shiftKey ? Math.max(10, Math.round(this.player.length / 50)) : 1;
    return runKey(event, {
      ' ': () => this.togglePlay(),
      r: () => this.toggleReverse(),
      ArrowLeft: () => this.stepBy(-stride),
      ArrowRight: () => this.stepBy(stride),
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

  private jumpTo(step: number | 'end'): void {
    this.player.pause();
    this.player.goTo(step);
    this.changed();
  }

  private jumpToBoundary(direction: -1 | 1): void {
    const { phases, step } = this.player;
    const starts = phases.map((_, i) => startOf(phases, i));
    const before = starts.findLast((start) => start < step) ?? 0;
    this.jumpTo(direction < 0 ? before : (starts.find((start) => start > step) ?? 'end'));
  }

  private scaleSpeed(factor: number): void {
    const speed = STEPS_PER_SECOND.nearest?.((this.player.stepsPerSecond * factor).toPrecision(2));
    if (speed !== undefined) this.context.store.update({ speed });
  }

  private changed(): void {
    this.update();
    this.isPausedByUser = this.player.direction === 0;
    this.context.placeChanged();
    this.context.stage.requestFrame();
  }
}

import { computed, createModel, effect, signal, untracked } from '@preact/signals';
import { render } from 'preact';
import { Stage } from '../app/stage/stage.ts';
import type { Maze } from '../library/types.ts';
import { paletteOf } from '../views/colors/palette.ts';
import { wallShareOf } from '../views/playback-options.ts';
import { CanvasSurface } from '../views/surfaces/flat/canvas-surface.ts';
import { ATTRIBUTE_NAMES } from './attributes.ts';
import styles from './figure.css?inline';
import { FigureView } from './figure-view.tsx';
import { Story } from './story.ts';
import type { FigureEvent, MazeFigure } from './types.ts';

const SHEET = new CSSStyleSheet();
SHEET.replaceSync(styles);

/** The `<maze-figure>` element. `MazeFigure` describes what its users see of it. */
export class MazeFigureElement extends HTMLElement implements MazeFigure {
  static readonly observedAttributes = ATTRIBUTE_NAMES;
  readonly #story = new Story();
  readonly #root = this.attachShadow({ mode: 'open', delegatesFocus: true });
  #leavePage: (() => void) | undefined;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [SHEET];
    const { step, isAtEnd, length } = this.#story.player;
    this.#report('step', () => step.value);
    this.#report('end', () => (isAtEnd.value && length.value > 0) || undefined);
  }

  get step(): number {
    const { player } = this.#story;
    if (player.isWaiting.peek() || !this.#story.isWanted.peek()) this.#finish();
    return player.step.peek();
  }

  set step(step: number | 'end') {
    this.#want().player.jumpTo(step === 'end' ? step : Math.round(Number(step)) || 0);
  }

  get steps(): number {
    return this.#finish().player.length.peek();
  }

  get maze(): Maze | undefined {
    return this.#finish().maze;
  }

  set maze(maze: Maze | undefined) {
    this.#story.input.mazeProperty.value = maze ?? undefined;
  }

  get events(): Iterable<FigureEvent> | undefined {
    return this.#story.input.eventsProperty;
  }

  set events(events: Iterable<FigureEvent> | undefined) {
    this.#story.input.setEvents(events ?? undefined);
  }

  play(): void {
    // Play begins again at the start if it is at the end, so it must be known whether it is.
    (this.#story.player.isWaiting.peek() ? this.#finish() : this.#want()).player.play();
  }

  pause(): void {
    this.#want().player.pause();
  }

  attributeChangedCallback(name: string, _: string | null, value: string | null): void {
    const { [name]: __, ...others } = this.#story.input.attributeTexts.peek();
    this.#story.input.attributeTexts.value = value === null ? others : { ...others, [name]: value };
  }

  connectedCallback(): void {
    // A property that was set before the script had loaded hides the accessor of its name.
    for (const name of ['maze', 'events', 'step'] as const) {
      const early = Object.getOwnPropertyDescriptor(this, name);
      if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
    }
    // A model gathers the effects that are made in it, so that all of them can be ended together.
    const model = new (createModel(() => this.#enterPage()))();
    this.#leavePage = () => model[Symbol.dispose]();
  }

  disconnectedCallback(): void {
    this.#leavePage?.();
    this.#leavePage = undefined;
    render(null, this.#root);
    this.#story.recorder.setActive(false);
    this.#story.isWanted.value = false;
  }

  #enterPage(): object {
    const story = this.#want();
    const { player, input } = story;
    const [palette, isInSight] = [signal(paletteOf(false)), signal(false)];
    const isEditable = computed(() => input.attributes.editable);
    const isMaking = computed(() => player.narration.value?.pictured?.recording.job.kind !== 'solve');
    const hands = computed(() => {
      const editing = isEditable.value ? story.editing.value : undefined;
      return (
        editing &&
        new editing.Hands({
          edited: () => (isMaking.value ? undefined : story.edited.value),
          setEdits: (edits) => this.setAttribute('edits', edits),
          palette: () => palette.value,
        })
      );
    });
    const stage = new Stage({
      picture: () => hands.value?.over(player.picture.value) ?? player.picture.value,
      animation: () => (isInSight.value ? player : undefined),
      styling: () => ({
        palette: palette.value,
        walls: wallShareOf(input.attributes),
        isSnug: !input.attributes.axes,
        fold: input.attributes.fold,
      }),
      framing: () => undefined,
      follows: () => input.attributes.follow,
    });
    effect(() => {
      const observer = new IntersectionObserver((entries) => {
        const [{ isIntersecting }] = entries.slice(-1);
        story.recorder.setActive(isIntersecting);
        isInSight.value = isIntersecting;
      });
      // A figure that was never scrolled to must be on the paper too.
      const print = (): void => {
        const wasInSight = isInSight.peek();
        this.#finish();
        isInSight.value = true;
        stage.drawNow();
        isInSight.value = wasInSight;
      };
      observer.observe(this);
      addEventListener('beforeprint', print);
      return () => {
        observer.disconnect();
        removeEventListener('beforeprint', print);
      };
    });
    // A figure gets its canvas when it is first seen.
    effect(
      () => void (isInSight.value && !stage.hasSurface && untracked(() => stage.use(new CanvasSurface()))),
    );
    render(
      <FigureView
        host={this}
        story={story}
        stage={stage}
        palette={palette}
        isInSight={isInSight}
        hands={hands}
      />,
      this.#root,
    );
    return {};
  }

  #want(): Story {
    this.#story.isWanted.value = true;
    return this.#story;
  }

  #finish(): Story {
    this.#want().recorder.work();
    return this.#story;
  }

  /** Fires an event whenever a value of the player has changed, unless the new one is undefined. */
  #report(type: 'step' | 'end', read: () => unknown): void {
    let last = untracked(read);
    effect(() => {
      const value = read();
      if (!this.#story.isWanted.value || this.#story.player.isWaiting.value || value === last) return;
      last = value;
      // Listeners may change the figure, which they must not do in the middle of its own changes.
      if (value !== undefined) queueMicrotask(() => this.dispatchEvent(new Event(type)));
    });
  }
}

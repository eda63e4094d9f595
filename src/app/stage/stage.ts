import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { MOST_CANVAS_PIXELS } from '../../formats/pictures/header.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import { Camera, type Framing } from '../../views/scene/camera.ts';
import type { View } from '../../views/scene/view.ts';
import type { Turntable } from '../../views/solid/turntable.ts';
import type { Surface } from '../../views/surfaces/surface.ts';
import { el } from '../ui/dom.ts';
import { pixelRatio, wantsStillness } from '../ui/media.ts';
import { CloseUp } from './close-up.ts';
import { Follower } from './follower.ts';
import { type Animation, type Picture, panesOf, type Styling, showsSpace, solidCode } from './picture.ts';

/** After a stall or a hidden tab, play goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

/** What a stage shows. The stage follows any signals that these functions read. */
interface StageInputs {
  picture(): Picture;
  animation(): Animation | undefined;
  styling(): Styling;
  /** The part of the maze that the user has chosen to look at. */
  framing(): Framing | undefined;
  /** Whether the camera keeps the action in view. */
  follows(): boolean;
}

/** A canvas, its camera and its frames. The stage asks for a frame only when there is something to draw. */
export class Stage {
  readonly element = el('div', { className: 'canvas-box' });
  readonly camera = new Camera();
  /** Where each pane was last drawn. */
  readonly views = signal<readonly View[]>([]);
  readonly isZoomed = signal(false);
  readonly widthPx = signal(0);
  readonly picture: ReadonlySignal<Picture>;
  /** Pixels of the canvas to a CSS pixel. */
  density = 1;
  /** The turntable is made for the first space that is shown. */
  protected turntable: Turntable | undefined;
  /** A cell that a solid turns to in place of the action, such as the one that has the keys. */
  private aim: Cell | undefined;
  private readonly follower: Follower;
  private readonly closeUp: CloseUp;
  private surface: Surface | undefined;
  private isFrameRequested = false;
  private isInFrame = false;
  private mustDraw = true;
  private lastFrameAt: number | undefined;

  constructor(private readonly inputs: StageInputs) {
    this.picture = computed(inputs.picture);
    this.follower = new Follower(this.camera, inputs.framing);
    this.closeUp = new CloseUp(this.camera, inputs.framing);
    const styling = (['palette', 'walls', 'isSnug', 'fold'] as const).map((name) =>
      computed(() => inputs.styling()[name]),
    );
    const follows = computed(inputs.follows);
    effect(() => {
      for (const part of [this.picture, follows, ...styling]) void part.value;
      this.redraw();
    });
    effect(() => void (inputs.animation()?.wantsFrame.value && this.requestFrame()));
    effect(() => {
      this.camera.framing = inputs.framing();
      this.yieldToUser();
    });
    // A new observer reports at once, which also covers a move to a screen of another density.
    effect(() => {
      void pixelRatio.value;
      const observer = new ResizeObserver(() => this.resize());
      const redraw = (): void => this.redraw();
      observer.observe(this.element);
      document.fonts.addEventListener('loadingdone', redraw);
      void document.fonts.ready.then(redraw);
      return () => {
        observer.disconnect();
        document.fonts.removeEventListener('loadingdone', redraw);
      };
    });
  }

  get hasSurface(): boolean {
    return this.surface !== undefined;
  }

  use(surface: Surface): void {
    const hadFocus = this.surface?.canvas === document.activeElement;
    this.surface = surface;
    this.element.replaceChildren(surface.canvas);
    if (hadFocus) this.focus();
    this.resize();
  }

  focus(): void {
    this.surface?.canvas.focus();
  }

  /** Many calls before the next frame cost one drawing. */
  redraw(): void {
    this.mustDraw = true;
    this.requestFrame();
  }

  /** Draws without waiting for a frame, and returns the canvas. */
  drawNow(): HTMLCanvasElement | undefined {
    this.mustDraw = true;
    this.runFrame(this.lastFrameAt);
    return this.surface?.canvas;
  }

  /** Call when the user has moved the camera, so that it stops moving by itself. */
  yieldToUser(): void {
    this.follower.yieldToUser();
    this.closeUp.yieldToUser();
    this.redraw();
  }

  aimAt(cell: Cell | undefined): void {
    this.aim = cell;
    this.redraw();
  }

  /** Moves a space's solid on. Returns true while that needs more frames. */
  private turn(picture: Picture, seconds: number): boolean {
    if (!showsSpace(picture)) {
      this.turntable = undefined;
      return false;
    }
    if (!this.turntable)
      solidCode.use((code) => {
        this.turntable ??= new code.Turntable();
        this.redraw();
      });
    // A solid must not turn away from under the end that is being dragged.
    const aim = picture.cursor === 'grabbing' ? 'hold' : (this.aim ?? picture.closeUp?.[0]);
    const time = wantsStillness() ? Number.POSITIVE_INFINITY : seconds || 1 / 60;
    return this.turntable?.advance(picture.scenes, this.inputs.styling().fold, time, aim) ?? false;
  }

  private requestFrame(): void {
    if (this.isFrameRequested || this.isInFrame) return;
    this.isFrameRequested = true;
    requestAnimationFrame((now) => {
      this.isFrameRequested = false;
      this.runFrame(now);
    });
  }

  private resize(): void {
    const { surface } = this;
    const box = this.element.getBoundingClientRect();
    this.widthPx.value = this.element.clientWidth;
    if (!surface) return;
    const sharpness = Math.min(devicePixelRatio, Math.sqrt(MOST_CANVAS_PIXELS / (box.width * box.height)));
    // For a projector the stage is zoomed, and its lines and lettering with it.
    this.density = sharpness * (this.element.currentCSSZoom ?? 1);
    const [width, height] = [box.width, box.height].map((length) =>
      Math.max(1, Math.floor(length * sharpness)),
    );
    surface.resize({ width, height });
    // Whole device pixels, so that the browser never has to stretch the picture.
    surface.canvas.style.width = `${width / this.density}px`;
    surface.canvas.style.height = `${height / this.density}px`;
    // Resizing clears the canvas; waiting for the next frame would show that.
    this.drawNow();
  }

  private runFrame(now: number | undefined): void {
    const { surface, inputs, camera } = this;
    if (!surface) return;
    const elapsed = now === undefined ? 0 : (now - (this.lastFrameAt ?? now)) / 1000;
    const seconds = Math.min(elapsed, LONGEST_FRAME_SECONDS);
    this.isInFrame = true;
    try {
      inputs.animation()?.advance(seconds);
    } finally {
      this.isInFrame = false;
    }

    const picture = this.picture.value;
    const { mustFollow, closeUp, cursor } = picture;
    const [view] = this.views.value;
    const action = (inputs.follows() || mustFollow) && !closeUp ? picture.action : undefined;
    const isTurning = this.turn(picture, seconds);
    const isCameraMoving =
      this.follower.follow(action, view, mustFollow ? 'playable' : 'closer', seconds) ||
      this.closeUp.follow(closeUp, view, seconds, isTurning) ||
      isTurning;
    if ((this.mustDraw || isCameraMoving) && (this.turntable || !showsSpace(picture))) {
      const panes = panesOf(picture, inputs.styling(), surface.canvas, this.density, camera, this.turntable);
      surface.draw(panes, inputs.styling().palette);
      this.views.value = panes.map((pane) => pane.view);
      this.mustDraw = false;
    }
    surface.canvas.style.cursor = cursor ?? (camera.isFitted && !this.views.value[0]?.solid ? '' : 'grab');
    this.isZoomed.value = !camera.isFitted;

    const goesOn = inputs.animation()?.wantsFrame.value || isCameraMoving;
    this.lastFrameAt = goesOn ? now : undefined;
    if (goesOn) this.requestFrame();
  }
}

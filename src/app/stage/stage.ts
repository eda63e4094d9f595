import { effect } from '@preact/signals';
import { MOST_CANVAS_PIXELS } from '../../formats/pictures/header.ts';
import type { Cell, Point } from '../../maze/grids/grid.ts';
import { asMaze } from '../../views/maze/overlay.ts';
import { Camera } from '../../views/scene/camera.ts';
import type { Scene } from '../../views/scene/scene.ts';
import { contains, type View } from '../../views/scene/view.ts';
import { createPixiSurface } from '../../views/surfaces/gl/pixi-surface.ts';
import { paintLabel } from '../../views/surfaces/paint-label.ts';
import type { Arrangement, Framer, Surface } from '../../views/surfaces/surface.ts';
import type { MazeDocument } from '../document/document.ts';
import { words } from '../text/words.ts';
import { el } from '../ui/dom.ts';
import { iconButton } from '../ui/icons.tsx';
import { runKey } from '../ui/keys.ts';
import { currentPalette } from '../ui/theme.ts';
import { CloseUp } from './close-up.ts';
import { Follower } from './follower.ts';
import { type GestureHost, Gestures, type Tool } from './gestures.ts';
import { layOutPanes } from './pane-layout.ts';

export interface Frame {
  readonly scenes: readonly Scene[];
  /** How each scene fills its part of the canvas. As a maze, unless it says. */
  readonly arrangement?: Arrangement;
  /** The name of each pane, where there are several. */
  readonly captions?: readonly string[];
  /** Asks for another frame. */
  readonly isAnimating?: boolean;
  /** The same picture as last time, so the canvas can be left alone. */
  readonly isUnchanged?: boolean;
  /** A new run is expected within a few frames, so new settings are not worth drawing on the old one. */
  readonly isAboutToBeReplaced?: boolean;
  readonly cursor?: string;
  /** Where a following camera should look. */
  readonly action?: Cell;
  /** Follows whatever the setting says, and comes close only if cells are too small to play on. */
  readonly mustFollow?: boolean;
  /** Cells to choose among, which the camera comes close to. The same array means the same question. */
  readonly closeUp?: readonly Cell[];
}

/** What the stage needs from a mode. */
export interface FrameSource {
  /** Lies over the canvas. */
  readonly overlay: HTMLElement;
  readonly tool?: Tool;
  /** Advances by so many seconds and says what to draw. */
  frame(seconds: number): Frame;
  /** Told where its panes are, in CSS pixels times the density. */
  placed?(views: readonly View[]): void;
}

const FIRST_PICTURE_MS = 600;
const ZOOM_STEP = 1.6;
const PAN_STEP = 80;
const CAPTION_HEIGHT = 22;
/** After a stall or a hidden tab, play goes on from where it was. */
const LONGEST_FRAME_SECONDS = 0.25;

const plainSurface = async (): Promise<Surface> =>
  new (await import('../../views/surfaces/canvas-surface.ts')).CanvasSurface();

/** The canvas, its camera and its frames. It asks for a frame only when there is something to do. */
export class Stage implements GestureHost {
  readonly element = el('div', 'stage');
  readonly camera = new Camera();
  private readonly follower = new Follower(this.camera, () => this.doc.view);
  private readonly closeUp = new CloseUp(this.camera, () => this.doc.view);
  private surface: Surface | undefined;
  private show: FrameSource | undefined;
  private views: readonly View[] = [];
  private density = 1;
  private isFrameRequested = false;
  private mustDraw = true;
  private hasNewSettings = false;
  private lastFrameAt: number | undefined;
  private onPicture: (() => void) | undefined;

  constructor(private readonly doc: MazeDocument) {
    const zoom = el(
      'div',
      'zoom-buttons',
      iconButton('zoomIn', words.zoomIn, () => this.zoomBy(ZOOM_STEP), '+'),
      iconButton('zoomOut', words.zoomOut, () => this.zoomBy(1 / ZOOM_STEP), '−'),
      iconButton('fit', words.fit, () => this.fit(), 'F'),
    );
    this.element.append(zoom);
    effect(() => {
      this.camera.framing = doc.view;
      this.follower.yieldToUser();
      this.closeUp.yieldToUser();
      this.redraw();
    });
    effect(() => {
      void [doc.settings, currentPalette()];
      this.hasNewSettings = true;
      this.requestFrame();
    });
  }

  get sharesScrolling(): boolean {
    return this.doc.settings.embed;
  }

  get tool(): Tool | undefined {
    return this.show?.tool;
  }

  /** Resolves with its first picture, or soon if there is none to draw. */
  async start(): Promise<void> {
    const onLoss = async (): Promise<void> => this.use(await plainSurface());
    this.use(
      (await createPixiSurface(() => this.redraw(), onLoss).catch(() => undefined)) ?? (await plainSurface()),
    );
    this.watchSize();
    document.fonts.addEventListener('loadingdone', () => this.redraw());
    await new Promise<void>((resolve) => {
      this.onPicture = resolve;
      setTimeout(resolve, FIRST_PICTURE_MS);
    });
  }

  present(show: FrameSource): void {
    this.show?.overlay.remove();
    this.show = show;
    this.element.append(show.overlay);
    this.redraw();
  }

  /** Many calls before the next frame cost one drawing. */
  redraw(): void {
    this.mustDraw = true;
    this.requestFrame();
  }

  /** Like `redraw`, but leaves it to the show to say whether the picture changed. */
  requestFrame(): void {
    if (this.isFrameRequested) return;
    this.isFrameRequested = true;
    requestAnimationFrame((now) => {
      this.isFrameRequested = false;
      this.runFrame(now);
    });
  }

  /** A copy of the picture. WebGL keeps none between frames, so it is drawn again first. */
  snapshot(): HTMLCanvasElement {
    const { surface, show } = this;
    const copy = el('canvas', { width: surface?.canvas.width, height: surface?.canvas.height });
    if (!surface || !show) return copy;
    const frame = show.frame(0);
    const { captions = [] } = frame;
    this.draw(surface, frame);
    const context = copy.getContext('2d');
    context?.drawImage(surface.canvas, 0, 0);
    captions.forEach((text, i) => {
      const { x, y, width } = this.views[i].covered;
      const place = { x: x + width / 2, y: y - (CAPTION_HEIGHT / 2) * this.density };
      if (context)
        paintLabel(context, { ...place, text, size: 13 * this.density, color: currentPalette().text });
    });
    return copy;
  }

  viewAt(point: Point): View | undefined {
    return this.views.find(({ pane }) => contains(pane, point)) ?? this.views[0];
  }

  cameraMoved(): void {
    this.doc.view = this.camera.framing;
    this.follower.yieldToUser();
    this.redraw();
  }

  /** A field that is being typed in applies its value when it loses the focus, and that can change the picture. */
  prepareForPress(): void {
    if (!(document.activeElement instanceof HTMLInputElement)) return;
    document.activeElement.blur();
    this.runFrame(this.lastFrameAt);
  }

  fit(): void {
    this.camera.fit();
    this.cameraMoved();
  }

  /** Pans just enough to bring a point well into view. */
  reveal(point: Point): void {
    if (this.views[0] && this.camera.follow(this.views[0], point, 1)) this.cameraMoved();
    this.redraw();
  }

  onKey(event: KeyboardEvent): boolean {
    const zoomIn = (): void => this.zoomBy(ZOOM_STEP);
    return runKey(event, {
      '+': zoomIn,
      '=': zoomIn,
      '-': () => this.zoomBy(1 / ZOOM_STEP),
      f: () => this.fit(),
      i: () => this.panBy(0, 1),
      j: () => this.panBy(1, 0),
      k: () => this.panBy(0, -1),
      l: () => this.panBy(-1, 0),
    });
  }

  private panBy(right: number, down: number): void {
    const [view] = this.views;
    if (view) this.camera.panBy(view, right * PAN_STEP * this.density, down * PAN_STEP * this.density);
    this.cameraMoved();
  }

  private zoomBy(factor: number): void {
    const [view] = this.views;
    if (!view) return;
    const { x, y, width, height } = view.pane;
    this.camera.zoomBy(view, factor, { x: x + width / 2, y: y + height / 2 });
    this.cameraMoved();
  }

  private use(surface: Surface): void {
    const old = this.surface?.canvas;
    Object.assign(surface.canvas, { role: 'application', ariaLabel: words.maze, tabIndex: 0 });
    this.surface = surface;
    this.element.prepend(surface.canvas);
    new Gestures(surface.canvas, this);
    if (!old) return;
    if (old === document.activeElement) surface.canvas.focus();
    old.remove();
    this.resize();
  }

  private resize(): void {
    const { surface } = this;
    if (!surface) return;
    const box = this.element.getBoundingClientRect();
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
    this.mustDraw = true;
    this.runFrame(this.lastFrameAt);
  }

  private watchSize(): void {
    const watchDensity = (): void => {
      const changed = (): void => {
        this.resize();
        watchDensity();
      };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true });
    };
    new ResizeObserver(() => this.resize()).observe(this.element);
    watchDensity();
  }

  private runFrame(now: number | undefined): void {
    const { show, surface } = this;
    if (!show || !surface) return;
    const elapsed = now === undefined ? 0 : (now - (this.lastFrameAt ?? now)) / 1000;
    const seconds = Math.min(elapsed, LONGEST_FRAME_SECONDS);
    const frame = show.frame(seconds);

    const action =
      (this.doc.settings.follow || frame.mustFollow) && !frame.closeUp ? frame.action : undefined;
    const isFollowing =
      this.follower.follow(action, this.views[0], frame.mustFollow ? 'playable' : 'closer', seconds) ||
      this.closeUp.follow(frame.closeUp, this.views[0], seconds);
    this.mustDraw ||= this.hasNewSettings && !frame.isAboutToBeReplaced;
    this.hasNewSettings &&= !this.mustDraw;
    if (this.mustDraw || isFollowing || !frame.isUnchanged) this.draw(surface, frame);
    surface.canvas.style.cursor = frame.cursor ?? (this.camera.isFitted ? '' : 'grab');
    this.element.classList.toggle('is-zoomed', !this.camera.isFitted);
    show.placed?.(this.views);

    const goesOn = frame.isAnimating || isFollowing;
    this.lastFrameAt = goesOn ? now : undefined;
    if (goesOn) this.requestFrame();
  }

  private draw(surface: Surface, { scenes, arrangement = asMaze }: Frame): void {
    const { camera, density } = this;
    const palette = currentPalette();
    const caption = scenes.length > 1 ? Math.round(CAPTION_HEIGHT * density) : 0;
    const rects =
      scenes.length > 0
        ? layOutPanes(scenes.length, surface.canvas, scenes[0].maze.grid.extent, caption)
        : [];
    const framerFor = ({ maze }: Scene): Framer => ({
      palette,
      density,
      endNames: words.ends,
      viewOf: (pane, layout) => camera.view(maze.grid, pane, density, this.doc.settings.walls, layout),
    });
    const panes = scenes.flatMap((scene, i) => arrangement(scene, rects[i], framerFor(scene)));
    this.views = panes.map(({ view }) => view);
    surface.draw(panes, palette);
    if (panes.length > 0) this.onPicture?.();
    this.mustDraw = false;
  }
}

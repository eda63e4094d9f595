import { computed, effect, signal } from '@preact/signals';
import type { Cell, Point } from '../../maze/grids/grid.ts';
import { wallShareOf } from '../../views/playback-options.ts';
import { Ink } from '../../views/scene/ink.ts';
import { contains, View } from '../../views/scene/view.ts';
import { createPixiSurface } from '../../views/surfaces/gl/pixi-surface.ts';
import type { Surface } from '../../views/surfaces/surface.ts';
import type { MazeDocument } from '../document/document.ts';
import { type GestureHost, Gestures, type Tool } from '../stage/gestures.ts';
import {
  type Animation,
  CAPTION_HEIGHT_PX,
  NO_PICTURE,
  type Picture,
  panesOf,
  type Snapshot,
  type Styling,
  showsSpace,
} from '../stage/picture.ts';
import { Stage } from '../stage/stage.ts';
import { words } from '../text/words.ts';
import type { Hands } from '../touch/hands.ts';
import { withHands } from '../touch/with-hands.ts';
import { runKey } from '../ui/keys.ts';
import { currentPalette } from '../ui/theme.ts';

const FIRST_PICTURE_MS = 600;
const ZOOM_STEP = 1.6;
const PAN_STEP_PX = 80;

/** What the stage needs from the current mode. */
export interface Show {
  picture(): Picture;
  /** The stage gives its frames to `animation` if the mode has one, and otherwise to `player`. */
  readonly animation?: Animation;
  readonly player?: Animation;
  readonly tool?: Tool;
}

async function plainSurface(): Promise<Surface> {
  hasWebGl.value = false;
  return new (await import('../../views/surfaces/flat/canvas-surface.ts')).CanvasSurface();
}

const hasWebGl = signal(true);

/** Edit works on the flat drawing, and so does a browser without WebGL. */
const canFold = ({ mode }: MazeDocument): boolean => hasWebGl.value && mode !== 'edit';

const stylingOf = (doc: MazeDocument): Styling => ({
  palette: currentPalette(),
  walls: wallShareOf(doc.settings),
  fold: canFold(doc) ? doc.settings.fold : 0,
});

export class PageStage extends Stage implements GestureHost {
  constructor(
    private readonly doc: MazeDocument,
    private readonly show: () => Show | undefined,
    /** The hands are undefined until their script has come. */
    readonly hands: () => Hands | undefined,
  ) {
    super({
      picture() {
        const picture = show()?.picture() ?? NO_PICTURE;
        return hands()?.over(picture) ?? picture;
      },
      animation: () => show()?.animation ?? show()?.player,
      styling: () => stylingOf(doc),
      framing: () => doc.view,
      follows: () => doc.settings.follow,
    });
  }

  readonly canFold = computed(() => canFold(this.doc) && showsSpace(this.picture.value));

  get sharesScrolling(): boolean {
    return this.doc.settings.embed;
  }

  get tool(): Tool | undefined {
    const [hands, tool] = [this.hands(), this.show()?.tool];
    return hands?.maze ? withHands(hands, tool) : tool;
  }

  /** Does what a click at a point of the drawing does. */
  click(point: Point, view: View): void {
    if (!this.tool?.tap?.(point, view)) this.tool?.inspect?.(point, view);
  }

  /** Resolves with the first picture, or soon if there is none to draw. */
  async start(): Promise<void> {
    const onLoss = async (): Promise<void> => this.use(await plainSurface());
    const webGl = await createPixiSurface(() => this.redraw(), onLoss).catch(() => undefined);
    this.use(webGl ?? (await plainSurface()));
    await new Promise<void>((resolve) => {
      effect(() => void (this.views.value.length > 0 && resolve()));
      setTimeout(resolve, FIRST_PICTURE_MS);
    });
  }

  override use(surface: Surface): void {
    Object.assign(surface.canvas, { role: 'application', ariaLabel: words.maze, tabIndex: 0 });
    new Gestures(surface.canvas, this);
    super.use(surface);
  }

  /** The picture as it is shown, composed for a canvas that is `factor` times as large, with a race's captions in it. */
  snapshot(factor: number): Snapshot {
    const { width = 1, height = 1 } = this.drawNow() ?? {};
    const [size, density] = [{ width: factor * width, height: factor * height }, factor * this.density];
    const [picture, palette] = [this.picture.value, currentPalette()];
    const panes = panesOf(picture, stylingOf(this.doc), size, density, this.camera, this.turntable);
    const captions = panes.slice(0, 1).map((pane) => {
      const ink = new Ink(new View(pane.view.grid, { x: 0, y: 0, ...size }, 1, { x: 0, y: 0 }, density, 0));
      picture.captions?.forEach((text, i) => {
        const { x, y, width } = panes[i].view.covered;
        ink.label({
          x: x + width / 2,
          y: y - (CAPTION_HEIGHT_PX / 2) * density,
          text,
          size: 13 * density,
          color: palette.text,
        });
      });
      return { scene: pane.scene, view: ink.view, ink, isBare: true };
    });
    return { panes: [...panes, ...captions], palette, size };
  }

  viewAt(point: Point): View | undefined {
    return this.views.value.find(({ pane }) => contains(pane, point)) ?? this.views.value[0];
  }

  cameraMoved(): void {
    this.doc.view = this.camera.framing;
    this.yieldToUser();
  }

  /** A field that is being typed in applies its value when it loses the focus, and that can change the picture. */
  prepareForPress(): void {
    if (!(document.activeElement instanceof HTMLInputElement)) return;
    document.activeElement.blur();
    this.drawNow();
  }

  toggleFold(): void {
    this.doc.change({ fold: Number(this.doc.settings.fold === 0) });
  }

  fit(): void {
    this.camera.fit();
    this.cameraMoved();
  }

  /** 1 zooms in by a step, and -1 out. */
  zoom(direction: -1 | 1): void {
    const [view] = this.views.value;
    if (!view) return;
    const { x, y, width, height } = view.pane;
    this.camera.zoomBy(view, ZOOM_STEP ** direction, { x: x + width / 2, y: y + height / 2 });
    this.cameraMoved();
  }

  /** Pans just enough to bring a cell well into view. */
  reveal(cell: Cell): void {
    const [view] = this.views.value;
    if (view && this.camera.follow(view, cell, 1)) this.cameraMoved();
  }

  onKey(event: KeyboardEvent): boolean {
    return runKey(event, {
      '+': () => this.zoom(1),
      '=': () => this.zoom(1),
      '-': () => this.zoom(-1),
      f: () => this.fit(),
      u: () => this.canFold.value && this.toggleFold(),
      i: () => this.pan(0, 1),
      j: () => this.pan(1, 0),
      k: () => this.pan(0, -1),
      l: () => this.pan(-1, 0),
    });
  }

  private pan(right: number, down: number): void {
    const [view] = this.views.value;
    const [dx, dy] = [right, down].map((each) => each * PAN_STEP_PX * this.density);
    if (view?.solid) view.solid.turnBy(dx, dy);
    else if (view) this.camera.panBy(view, dx, dy);
    this.cameraMoved();
  }
}

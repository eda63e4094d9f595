import { Container, Ticker, unsafeEvalSupported, WebGLRenderer } from 'pixi.js';
import type { Size } from '../../../maze/grids/grid.ts';
import type { Palette } from '../../colors/palette.ts';
import type { Pane, Surface } from '../surface.ts';
import { CellMesh } from './cell-mesh.ts';
import { LabelLayer } from './label-layer.ts';
import { StrokeMesh } from './stroke-mesh.ts';

/** A browser that restores a lost context does so within about a second. */
const PATIENCE_MS = 2000;

/**
 * Makes a WebGL surface, or returns undefined without WebGL 2. `redraw` is called when the picture was lost
 * and can be drawn again, and `onLoss` when it is lost for good.
 */
export async function createPixiSurface(
  redraw: () => void,
  onLoss: () => void,
): Promise<Surface | undefined> {
  const canvas = document.createElement('canvas');
  // PixiJS would quietly settle for WebGL 1, which has no integer textures.
  const context = canvas.getContext('webgl2', {
    alpha: false,
    antialias: false,
    depth: false,
    stencil: true,
  });
  if (!context) return undefined;
  // This fallback is needed only under a strict content security policy.
  if (!unsafeEvalSupported()) await import('./without-eval.ts');
  // PixiJS's housekeeping would otherwise ask for every frame, even on a paused page.
  Ticker.system.autoStart = false;
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, context, skipExtensionImports: true, gcActive: false });
  canvas.addEventListener('webglcontextlost', () =>
    setTimeout(() => context.isContextLost() && canvas.isConnected && onLoss(), PATIENCE_MS),
  );
  return new PixiSurface(canvas, renderer, redraw);
}

class PixiSurface implements Surface {
  private readonly root = new Container();
  private readonly cellLayer = this.root.addChild(new Container());
  private readonly strokeLayer = this.root.addChild(new Container());
  private readonly labels = new LabelLayer();
  private cellMeshes: CellMesh[] = [];
  private readonly strokeMeshes: StrokeMesh[] = [];

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly renderer: WebGLRenderer,
    redraw: () => void,
  ) {
    this.root.addChild(this.labels.container);
    const rewrite = (): void => {
      this.labels.forget();
      redraw();
    };
    canvas.addEventListener('webglcontextrestored', () => {
      for (const mesh of [...this.cellMeshes.splice(0), ...this.strokeMeshes.splice(0)]) mesh.destroy();
      rewrite();
    });
    document.fonts.addEventListener('loadingdone', rewrite);
    // Safari never sends that event.
    void document.fonts.ready.then(rewrite);
  }

  resize({ width, height }: Size): void {
    this.renderer.resize(width, height, 1);
  }

  draw(panes: readonly Pane[], palette: Palette): void {
    if (this.renderer.gl.isContextLost()) return;
    const previous = this.cellMeshes;
    this.cellMeshes = panes
      .filter(({ isBare }) => !isBare)
      .map((pane, i) => {
        const kept = previous[i]?.suits(pane, palette) ? previous[i] : undefined;
        const cells = kept ?? new CellMesh(this.renderer, pane, palette);
        if (!kept) this.cellLayer.addChild(cells.mesh);
        cells.update(pane, this.canvas);
        return cells;
      });
    for (const cells of previous) if (!this.cellMeshes.includes(cells)) cells.destroy();

    const layers = panes.flatMap(({ ink, view }) => [
      { kind: palette.isDark ? 'light' : 'shadow', strokes: ink.glows, view } as const,
      { kind: 'line', strokes: ink.strokes, view } as const,
    ]);
    const suited = this.strokeMeshes[0]?.kind === layers[0]?.kind ? layers.length : 0;
    for (const spare of this.strokeMeshes.splice(suited)) spare.destroy();
    layers.forEach(({ kind, strokes, view }, i) => {
      if (!this.strokeMeshes[i]) {
        this.strokeMeshes[i] = new StrokeMesh(kind);
        this.strokeLayer.addChild(this.strokeMeshes[i].mesh);
      }
      this.strokeMeshes[i].update(strokes, view.pane, this.canvas);
    });
    this.labels.update(panes.flatMap(({ ink }) => ink.labels));
    this.renderer.background.color = palette.background;
    this.renderer.render(this.root);
  }
}

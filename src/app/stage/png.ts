import { CanvasSurface } from '../../views/surfaces/flat/canvas-surface.ts';
import type { Snapshot } from './picture.ts';

export function pngOf({ panes, palette, size }: Snapshot): Promise<Blob> {
  const surface = new CanvasSurface();
  surface.resize(size);
  surface.draw(panes, palette);
  return new Promise((resolve, reject) =>
    surface.canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error('The picture is too large for this browser.')),
    ),
  );
}

import type { VNode } from 'preact';
import type { PictureGrid } from '../../formats/common/reading.ts';
import { decodeText } from '../../formats/text/lines.ts';
import { words } from '../text/words.ts';
import { el, holding } from '../ui/dom.ts';
import type { Content, ReadResult } from './reader-worker.ts';

const MOST_BYTES = 40_000;
const [MOST_LINES, MOST_COLUMNS] = [160, 240];
const PICTURE = { width: 900, height: 600 };
/** Grid lines that are closer together than this would hide the picture. */
const FINEST_GRID_PX = 7;

/** The file as the user knows it: its text, or its picture under the grid that was laid on it, with disputed places outlined. */
export function SourceView({
  content,
  reading,
}: {
  content: Content;
  reading: ReadResult | undefined;
}): VNode {
  const label = words.reading.source;
  if (content instanceof ImageBitmap)
    return <div class="picture" ref={holding(pictureWithGrid(content, reading?.pictureGrid))} />;
  const text = reading?.excerpt ?? (typeof content === 'string' ? content : decodeText(wholeLines(content)));
  const lines = text.trimEnd().split(/\r\n?|\n/, MOST_LINES);
  const shown = lines.map((line) => line.slice(0, lines.length > 2 ? MOST_COLUMNS : MOST_BYTES));
  const style = { '--columns': Math.max(...shown.map((line) => line.length)), '--lines': shown.length };
  return (
    <pre
      class={lines.length <= 2 ? 'is-one-line' : ''}
      tabIndex={0}
      role="group"
      aria-label={label}
      style={style}
    >
      {shown.join('\n')}
    </pre>
  );
}

/** Returns the beginning of a long file, up to the end of a line. In UTF-16 a line feed may have a zero after it. */
function wholeLines(bytes: Uint8Array): Uint8Array {
  if (bytes.length <= MOST_BYTES) return bytes;
  const end = bytes.lastIndexOf(10, MOST_BYTES) + 1 || MOST_BYTES;
  return bytes.subarray(0, end + (bytes[end] === 0 ? end % 2 : 0));
}

function pictureWithGrid(picture: ImageBitmap, pictureGrid: PictureGrid | undefined): HTMLCanvasElement {
  const scale = Math.min(PICTURE.width / picture.width, PICTURE.height / picture.height);
  const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const canvas = el('canvas', { width, height, role: 'img', ariaLabel: words.reading.source });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  // Where the picture is transparent, both dark and light walls show on this gray.
  context.fillStyle = '#b4b8c2';
  context.fillRect(0, 0, width, height);
  context.imageSmoothingEnabled = scale < 2;
  context.imageSmoothingQuality = 'high';
  context.translate(width / 2, height / 2);
  context.rotate((-(pictureGrid?.tilt ?? 0) * Math.PI) / 180);
  context.drawImage(picture, -width / 2, -height / 2, width, height);
  context.resetTransform();
  if (!pictureGrid) return canvas;

  const [xs, ys] = [pictureGrid.columns, pictureGrid.rows].map((edges) =>
    edges
      .map((edge) => edge * scale)
      .filter((_, i, all) => i === 0 || i === all.length - 1 || all[1] - all[0] >= FINEST_GRID_PX),
  );
  for (const x of xs) context.rect(x, ys[0], 0, ys[ys.length - 1] - ys[0]);
  for (const y of ys) context.rect(xs[0], y, xs[xs.length - 1] - xs[0], 0);
  Object.assign(context, { strokeStyle: '#00a6ffb0', lineWidth: 1.5 }).stroke();

  context.beginPath();
  for (const [[left, right], [top, bottom]] of pictureGrid.disputed)
    context.rect(left * scale, top * scale, (right - left) * scale, (bottom - top) * scale);
  // A white rim keeps the outlines visible on any color.
  Object.assign(context, { strokeStyle: '#ffffff', lineWidth: 8 }).stroke();
  Object.assign(context, { strokeStyle: '#e5004f', lineWidth: 4 }).stroke();
  return canvas;
}

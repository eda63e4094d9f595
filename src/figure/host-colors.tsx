// A canvas cannot use CSS. So hidden swatches take on the host page's colors, and are read whenever one changes.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { el } from '../app/ui/dom.ts';
import { type Color, isLight, mix } from '../views/colors/color.ts';
import { type Palette, paletteOf } from '../views/colors/palette.ts';
import type { Attributes } from './attributes.ts';

/** The colors that an author can set, each as a custom property such as `--maze-wall`. */
const NAMES = [
  'background',
  'floor',
  'wall',
  'route',
  'start',
  'goal',
  'carved',
  'visited',
  'frontier',
  'text',
] as const;
type Chosen = Partial<Record<(typeof NAMES)[number], Color>>;

interface Props {
  readonly host: HTMLElement;
  readonly attributes: Attributes;
  /** A hidden figure hears of no change, so its colors are read again when it comes into sight. */
  readonly isInSight: boolean;
  onPalette(palette: Palette): void;
}

/** Reports the palette that suits the host page, and again whenever the page's colors change. */
export function HostColors({ host, attributes, isInSight, onPalette }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  const read = (): void => void (box.current && onPalette(paletteFor(host, attributes, box.current)));
  useLayoutEffect(read, [attributes.theme, attributes.look, attributes.palette, isInSight]);
  return (
    <div class="swatches" ref={box} onTransitionEnd={read}>
      {NAMES.map((name) => (
        <i style={{ backgroundColor: `var(--maze-${name}, transparent)` }} />
      ))}
    </div>
  );
}

/** Figures that look alike share one palette, and with it the tables of colors that are made from that. */
let last: { key: string; palette: Palette } | undefined;

function paletteFor(host: HTMLElement, { theme, look, palette }: Attributes, swatches: HTMLElement): Palette {
  const { color, fontFamily: font } = getComputedStyle(swatches);
  const backdrop = backdropOf(host);
  const chosen: Chosen = {};
  for (const [i, name] of NAMES.entries()) {
    // A translucent color lets through what it lies on: the floor, the background, or else the page.
    const under = (name !== 'wall' ? chosen.floor : undefined) ?? chosen.background ?? backdrop;
    const given = colorOf(getComputedStyle(swatches.children[i]).backgroundColor, under);
    if (given !== undefined) chosen[name] = given;
  }
  // Many dark pages declare no scheme, but every one has light text.
  const seemsDark =
    chosen.background === undefined ? isLight(colorOf(color) ?? 0) : !isLight(chosen.background);
  const isDark = theme === 'auto' ? seemsDark : theme === 'dark';
  // The figure lies on the page's own background, unless its theme is the opposite of the page's.
  if (isLight(backdrop) !== isDark) chosen.background ??= backdrop;
  const key = JSON.stringify([isDark, look, palette, chosen, font]);
  if (last?.key !== key)
    last = { key, palette: { ...recolored(paletteOf(isDark, look, palette), chosen), font } };
  return last.palette;
}

function recolored(
  usual: Palette,
  { route, wall, carved, visited, frontier, text, ...same }: Chosen,
): Palette {
  const set = (color: Color | undefined, ...names: string[]) =>
    Object.fromEntries(color === undefined ? [] : names.map((name) => [name, color]));
  // Between corridors there is only the background, and what matters least sinks toward it.
  const { background = usual.background, floor = usual.floor } = same;
  const hasGaps = usual.look === 'corridors';
  const sunk = hasGaps ? mix(background, floor, 0.3) : undefined;
  const gap = wall ?? (hasGaps ? background : undefined);
  const marks = {
    ...set(carved, 'carved'),
    ...set(visited, 'visited', 'abandoned'),
    ...set(frontier, 'frontier'),
  };
  return {
    ...usual,
    ...same,
    ...set(sunk ?? floor, 'unbuilt'),
    ...set(sunk && mix(background, sunk, 0.55), 'block'),
    ...set(route, 'accent', 'floodRoute'),
    ...set(gap, 'wall', 'border'),
    ...set(wall, 'block'),
    ...set(text, 'text', 'faintText'),
    marks: {
      ...usual.marks,
      ...set(sunk, 'abandoned', 'filled'),
      ...((route ?? same.floor) !== undefined && { trail: mix(floor, route ?? usual.accent, 0.2) }),
      ...marks,
    },
    freshMarks: { ...usual.freshMarks, ...set(sunk && mix(sunk, usual.thread, 0.14), 'abandoned'), ...marks },
  };
}

/** The color behind an element: that of the nearest box around it that has one, or else the browser's own. */
function backdropOf(element: Element): Color {
  const parent = element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;
  const { backgroundColor, color } = getComputedStyle(element);
  const behind = parent ? backdropOf(parent) : isLight(colorOf(color) ?? 0) ? 0x121212 : 0xffffff;
  return colorOf(backgroundColor, behind) ?? behind;
}

const pixel = el('canvas', { width: 1, height: 1 }).getContext('2d', {
  willReadFrequently: true,
}) as CanvasRenderingContext2D;

/** Reads any CSS color, by painting it. Returns undefined for a transparent one; one that is partly so lets `behind` through. */
function colorOf(text: string, behind = 0): Color | undefined {
  if (text === '' || text === 'rgba(0, 0, 0, 0)') return undefined;
  pixel.clearRect(0, 0, 1, 1);
  pixel.fillStyle = text;
  pixel.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = pixel.getImageData(0, 0, 1, 1).data;
  return mix(behind, (red << 16) | (green << 8) | blue, alpha / 255);
}

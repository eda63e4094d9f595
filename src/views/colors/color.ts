/** A color as 0xRRGGBB. */
export type Color = number;

export const channels = (color: Color): [number, number, number] => [
  color >> 16,
  (color >> 8) & 255,
  color & 255,
];

const fromChannels = (values: number[]): Color =>
  values.reduce((color, value) => (color << 8) | Math.round(Math.min(255, Math.max(0, value))), 0);

/** Whole tables of colors are mixed in a frame, so this makes no arrays. */
export function mix(from: Color, to: Color, share: number): Color {
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const value = (from >> shift) & 255;
    mixed |= (value + (((to >> shift) & 255) - value) * share + 0.5) << shift;
  }
  return mixed;
}

/** Whether dark text is easier to read on a color than light text. */
export function isLight(color: Color): boolean {
  const [red, green, blue] = channels(color);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 135;
}

export const css = (color: Color): string => `#${color.toString(16).padStart(6, '0')}`;

/** Converts from OKLCH, in which equal lightness looks equally light whatever the hue. */
export function oklch(lightness: number, chroma: number, hueDegrees: number): Color {
  const a = chroma * Math.cos((hueDegrees * Math.PI) / 180);
  const b = chroma * Math.sin((hueDegrees * Math.PI) / 180);
  const l = (lightness + 0.39634 * a + 0.2158 * b) ** 3;
  const m = (lightness - 0.10556 * a - 0.06385 * b) ** 3;
  const s = (lightness - 0.08948 * a - 1.29149 * b) ** 3;
  const linear = [
    4.07674 * l - 3.30771 * m + 0.23097 * s,
    -1.26844 * l + 2.60976 * m - 0.34132 * s,
    -0.0042 * l - 0.70342 * m + 1.70761 * s,
  ];
  return fromChannels(linear.map((v) => 255 * (v <= 0.0031308 ? 12.92 * v : 1.055 * v ** (1 / 2.4) - 0.055)));
}

import { paletteOf } from '../../src/views/colors/palette.ts';

/** The page's default colors, in each theme. */
export const [DARK, LIGHT] = [paletteOf(true), paletteOf(false)];

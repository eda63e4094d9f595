import { effect, signal } from '@preact/signals';
import { type Palette, paletteOf } from '../../views/colors/palette.ts';
import type { Settings } from '../document/settings.ts';
import { prefersLight } from './media.ts';

const palette = signal(paletteOf(true));

export const currentPalette = (): Palette => palette.value;

/** Keeps the page's theme and the picture's colors in step with the settings and the system. */
export function followTheme(settings: () => Pick<Settings, 'theme' | 'look' | 'palette'>): void {
  effect(() => {
    const { theme, look, palette: scheme } = settings();
    const isDark = theme === 'auto' ? !prefersLight.value : theme === 'dark';
    const { dataset, style } = document.documentElement;
    dataset.theme = style.colorScheme = isDark ? 'dark' : 'light';
    palette.value = paletteOf(isDark, look, scheme);
  });
}

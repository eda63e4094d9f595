import { effect, signal } from '@preact/signals';
import { DARK, LIGHT, type Palette } from '../../views/colors/palette.ts';
import { prefersLight } from './media.ts';

const palette = signal(DARK);

export const currentPalette = (): Palette => palette.value;

/** Keeps the page's theme in step with the setting and the system. */
export function followTheme(chosen: () => 'auto' | 'dark' | 'light'): void {
  effect(() => {
    const isLight = chosen() === 'auto' ? prefersLight.value : chosen() === 'light';
    document.documentElement.dataset.theme = document.documentElement.style.colorScheme = isLight
      ? 'light'
      : 'dark';
    palette.value = isLight ? LIGHT : DARK;
  });
}

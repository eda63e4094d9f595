import { effect, signal } from '@preact/signals';
import { DARK, LIGHT, type Palette } from '../../views/colors/palette.ts';

const prefersLight = matchMedia('(prefers-color-scheme: light)');
const prefersStillness = matchMedia('(prefers-reduced-motion: reduce)');
const palette = signal(DARK);

export const wantsStillness = (): boolean => prefersStillness.matches;

export const currentPalette = (): Palette => palette.value;

/** Keeps the page's theme in step with the setting and the system. */
export function followTheme(chosen: () => 'auto' | 'dark' | 'light'): void {
  const apply = (): void => {
    const isLight = chosen() === 'auto' ? prefersLight.matches : chosen() === 'light';
    document.documentElement.dataset.theme = isLight ? 'light' : 'dark';
    palette.value = isLight ? LIGHT : DARK;
  };
  prefersLight.addEventListener('change', apply);
  effect(apply);
}

import { DARK, LIGHT, type Palette } from '../../views/colors/palette.ts';
import type { Store } from '../document/document.ts';

const prefersLight = matchMedia('(prefers-color-scheme: light)');
const prefersStillness = matchMedia('(prefers-reduced-motion: reduce)');

export const wantsStillness = (): boolean => prefersStillness.matches;

export function currentPalette(): Palette {
  return document.documentElement.dataset.theme === 'light' ? LIGHT : DARK;
}

/** Keeps the page's theme in step with the setting and the system. */
export function followTheme(store: Store, onChange: () => void): void {
  const apply = (): void => {
    const { theme } = store.settings;
    document.documentElement.dataset.theme =
      theme === 'auto' ? (prefersLight.matches ? 'light' : 'dark') : theme;
    onChange();
  };
  prefersLight.addEventListener('change', apply);
  store.subscribe((changes) => changes.has('theme') && apply());
  apply();
}

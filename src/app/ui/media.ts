import { type ReadonlySignal, signal } from '@preact/signals';

function follow(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => {
    matches.value = list.matches;
  });
  return matches;
}

export const prefersLight = follow('(prefers-color-scheme: light)');
/** Whether the side column is a sheet. The style sheets use the same query. */
export const isSmallScreen = follow('(max-width: 860px), (max-height: 500px)');

/** True on a device that has only a touch screen, and so gets no help about keys. */
export const isTouchOnly = follow('(hover: none) and (pointer: coarse)');

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
export const wantsStillness = (): boolean => reducedMotion.matches;

/** `devicePixelRatio`, which changes with the browser's zoom and with the screen that the window is on. */
export const pixelRatio = signal(devicePixelRatio);

function followPixelRatio(): void {
  pixelRatio.value = devicePixelRatio;
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', followPixelRatio, {
    once: true,
  });
}
followPixelRatio();

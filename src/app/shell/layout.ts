import { computed, effect } from '@preact/signals';
import type { MazeDocument } from '../document/document.ts';
import { isBusy } from '../ui/busy.ts';

const CLASSES = {
  embed: 'is-embedded',
  pseudocode: 'has-pseudocode',
  legend: 'has-legend',
  present: 'is-presenting',
  lesson: 'has-lesson',
} as const;

/** The size of window that a presented page is laid out for. In a larger one, everything grows. */
const UNZOOMED = { width: 984, height: 553 };

/** Marks the body with the mode and the layout, which the style sheets follow. Presenting takes the full screen, and ends with it. */
export function followLayout(doc: MazeDocument): void {
  const { body } = document;
  const isPresenting = computed(() => doc.settings.present);
  const stop = (): void => void (isPresenting.peek() && doc.change({ present: false }));
  effect(() => {
    body.dataset.mode = doc.mode;
    for (const [name, className] of Object.entries(CLASSES))
      body.classList.toggle(className, Boolean(doc.settings[name as keyof typeof CLASSES]));
  });
  effect(() => {
    body.ariaBusy = String(isBusy());
  });
  const fitZoom = (): void => {
    const zoom = Math.max(1, Math.min(innerWidth / UNZOOMED.width, innerHeight / UNZOOMED.height));
    body.style.setProperty('--presenting-zoom', zoom.toFixed(2));
  };
  fitZoom();
  addEventListener('resize', fitZoom);

  const fillScreen = (): void => {
    // A browser allows the full screen only just after a click or a key, so a link must wait for the first.
    if (isPresenting.peek() && !document.fullscreenElement && navigator.userActivation?.isActive)
      document.documentElement.requestFullscreen?.().catch(() => {});
  };
  effect(() => {
    if (isPresenting.value) fillScreen();
    else if (document.fullscreenElement) void document.exitFullscreen();
  });
  for (const type of ['keyup', 'click']) addEventListener(type, fillScreen);
  addEventListener(
    'keydown',
    ({ key }) => key === 'Escape' && !document.querySelector('dialog[open]') && stop(),
  );
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || stop());
}

import { computed, effect } from '@preact/signals';
import type { MazeDocument } from '../document/document.ts';
import { words } from '../text/words.ts';
import { iconButton } from '../ui/icons.tsx';

const CLASSES = {
  embed: 'is-embedded',
  pseudocode: 'has-pseudocode',
  legend: 'has-legend',
  present: 'is-presenting',
} as const;

/** Lays the page out for an embed or a projector. Presenting takes the full screen, and ends with it. */
export function followLayout(doc: MazeDocument, stage: HTMLElement): void {
  const isPresenting = computed(() => doc.settings.present);
  const stop = (): void => void (isPresenting.peek() && doc.change({ present: false }));
  const leave = iconButton('close', words.stopPresenting, stop, 'Esc');
  leave.classList.add('stop-presenting');
  stage.append(leave);
  effect(() => {
    for (const [name, className] of Object.entries(CLASSES))
      document.body.classList.toggle(className, doc.settings[name as keyof typeof CLASSES]);
  });

  const fillScreen = (): void => {
    // A browser allows it only just after a click or a key, so a link must wait for the first.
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

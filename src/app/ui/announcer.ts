import { el } from './dom.ts';

/** Of a quick series, such as a drag along the timeline, only the last is spoken. */
const PAUSE_MS = 250;

/** Screen readers read out what appears here. */
export const announcements = el('p', {
  className: 'unseen announcements',
  ariaLive: 'polite',
  ariaAtomic: 'true',
});

let timer: ReturnType<typeof setTimeout> | undefined;

export function announce(text: string): void {
  clearTimeout(timer);
  timer = setTimeout(() => announcements.replaceChildren(text), PAUSE_MS);
}

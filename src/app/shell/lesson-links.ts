import { effect } from '@preact/signals-core';
import type { MazeDocument } from '../document/document.ts';
import { browserStorage } from '../document/storage.ts';
import { words } from '../text/words.ts';
import { button, el } from '../ui/dom.ts';

const VISITED_KEY = 'mazescope.visited';
const FIRST_LESSON = 'first-minute';

/** Someone who comes by a link has come for what it shows. */
const isFirstVisit =
  location.hash.length <= 1 && !browserStorage.keys().some((key) => key.startsWith('mazescope'));

/** The Lessons button, and on a first visit an invitation to the first. */
export function createLessonLinks(doc: MazeDocument, showList: () => void): HTMLElement {
  const begin = (event: Event): void => {
    event.preventDefault();
    doc.change({ lesson: FIRST_LESSON });
  };
  const invitation = el('a', { href: `#lesson=${FIRST_LESSON}`, onclick: begin }, words.invitation);
  if (isFirstVisit) browserStorage.set(VISITED_KEY, '1');
  effect(() => {
    if (doc.settings.lesson !== '') invitation.remove();
  });
  return el('div', 'lesson-links', isFirstVisit ? invitation : '', button(words.lessons, showList));
}

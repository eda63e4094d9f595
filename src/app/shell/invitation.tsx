import { effect } from '@preact/signals';
import type { MazeDocument } from '../document/document.ts';
import { browserStorage } from '../document/storage.ts';
import { words } from '../text/words.ts';
import { el } from '../ui/dom.ts';

const VISITED_KEY = 'mazescope.visited';
const FIRST_LESSON = 'first-minute';

/** Someone who comes by a link has come for what it shows. */
const isFirstVisit =
  location.hash.length <= 1 && !browserStorage.keys().some((key) => key.startsWith('mazescope'));

/** A link to the first lesson, on a first visit. */
export function createInvitation(doc: MazeDocument): HTMLElement | string {
  if (!isFirstVisit) return '';
  const begin = (event: Event): void => {
    event.preventDefault();
    doc.change({ lesson: FIRST_LESSON });
  };
  const invitation = el(
    'a',
    { className: 'invitation', href: `#lesson=${FIRST_LESSON}`, onclick: begin },
    words.invitation,
  );
  browserStorage.set(VISITED_KEY, '1');
  effect(() => {
    if (doc.settings.lesson !== '') invitation.remove();
  });
  return invitation;
}

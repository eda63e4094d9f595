import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { MazeDocument } from '../document/document.ts';
import { browserStorage } from '../document/storage.ts';
import { words } from '../text/words.ts';

const VISITED_KEY = 'mazescope.visited';
const FIRST_LESSON = 'first-minute';

/** Someone who comes by a link has come for what it shows, and is not invited. */
const isInvited = signal(
  location.hash.length <= 1 && !browserStorage.keys().some((key) => key.startsWith('mazescope')),
);
if (isInvited.value) browserStorage.set(VISITED_KEY, '1');

/** A link to the first lesson, on a first visit and until a lesson has been opened. */
export function Invitation({ doc }: { doc: MazeDocument }): VNode | null {
  if (isInvited.value && doc.settings.lesson !== '') isInvited.value = false;
  const begin = (event: Event): void => {
    event.preventDefault();
    doc.change({ lesson: FIRST_LESSON });
  };
  return isInvited.value ? (
    <a class="invitation" href={`#lesson=${FIRST_LESSON}`} onClick={begin}>
      {words.invitation}
    </a>
  ) : null;
}

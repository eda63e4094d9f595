import { effect, untracked } from '@preact/signals';
import type { Autosave } from '../document/autosave.ts';
import type { OwnMaze } from '../document/own-maze.ts';
import type { Persistence } from '../document/persistence.ts';
import { words } from '../text/words.ts';
import type { Toasts } from '../ui/toasts.tsx';

/** Clears the messages that the document has moved on from, and says where a maze went that is no longer shown. */
export function tellOfChanges(persistence: Persistence, autosave: Autosave, toasts: Toasts): void {
  const { doc } = persistence;
  const tellOfLeaving = (own: OwnMaze): void => {
    persistence.flush();
    const { ownMazeLeft, drawingKeptForNow, drawingKept, goBack } = words.files;
    const kept = autosave.recent.hasUnsaved ? drawingKeptForNow : drawingKept;
    toasts.tell(autosave.entryOf(own) ? kept : ownMazeLeft, { label: goBack, run: () => doc.setOwn(own) });
  };
  let before = doc.kept.state;
  effect(() => {
    const now = doc.kept.state;
    untracked(() => {
      if (now.own !== before.own || now.settings.mode !== before.settings.mode) toasts.clear();
      else if (now.settings !== before.settings) toasts.clearWarnings();
      if (before.own && !now.own && !doc.kept.history.can(1)) tellOfLeaving(before.own);
    });
    before = now;
  });
}

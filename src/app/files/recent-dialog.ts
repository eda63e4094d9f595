import type { Drawing, DrawingStore } from '../document/drawing-store.ts';
import { words } from '../text/words.ts';
import { openDialog } from '../ui/dialog.ts';
import { button, choiceButton, el } from '../ui/dom.ts';
import { iconButton } from '../ui/icons.ts';
import { thumbnailOf } from './thumbnail.ts';

export function showRecent(shelf: DrawingStore, open: (drawing: Drawing) => void): void {
  const text = words.files;
  const rows = shelf.list().map((drawing) => {
    const name = drawing.title || text.untitled;
    const choice = choiceButton(name, text.describe(drawing), () => {
      dialog.close();
      open(drawing);
    });
    choice.prepend(thumbnailOf(drawing));
    const row = el('li');
    const restore = (): void => {
      shelf.put(drawing);
      row.replaceChildren(choice, remove);
    };
    const remove = iconButton('trash', text.delete(name), () => {
      shelf.remove(drawing.id);
      const undo = button(words.edit.undo, restore, 'link-button');
      row.replaceChildren(el('p', {}, text.deleted(name)), undo);
      undo.focus();
    });
    row.append(choice, remove);
    return row;
  });
  const dialog = openDialog(
    text.recentHeading,
    el('p', {}, shelf.hasUnsaved ? text.storageFailed : rows.length > 0 ? text.recentNote : text.noDrawings),
    el('ul', 'recent', ...rows),
  );
}

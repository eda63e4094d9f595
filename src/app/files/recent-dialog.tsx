import { unpackMaze } from '../../formats/json/packed.ts';
import { SHAPES } from '../../maze/grids/grid.ts';
import type { Drawing, DrawingStore } from '../document/drawing-store.ts';
import { dayAndTime, words } from '../text/words.ts';
import { openDialog } from '../ui/dialog.tsx';
import { button, choiceButton, el } from '../ui/dom.ts';
import { iconButton } from '../ui/icons.tsx';
import { thumbnailOf } from './thumbnail.ts';

export function showRecent(store: DrawingStore, open: (drawing: Drawing) => void): void {
  const text = words.files;
  const rows = store.list().map((drawing) => {
    const [name, about] = captionOf(drawing);
    const choice = choiceButton(name, about, () => {
      dialog.close();
      open(drawing);
    });
    choice.prepend(thumbnailOf(drawing));
    const row = el('li');
    const restore = (): void => {
      store.put(drawing);
      row.replaceChildren(choice, remove);
    };
    const remove = iconButton('trash', text.delete(name), () => {
      store.remove(drawing.id);
      const undo = button(words.edit.undo, restore, 'link-button');
      row.replaceChildren(el('p', {}, text.deleted(name)), undo);
      undo.focus();
    });
    row.append(choice, remove);
    return row;
  });
  const dialog = openDialog(
    text.recentHeading,
    el('p', {}, store.hasUnsaved ? text.storageFailed : rows.length > 0 ? text.recentNote : text.noDrawings),
    el('ul', 'recent', ...rows),
  );
}

/** Where an entry's title or size is damaged, the maze inside it may still tell them. */
function captionOf(drawing: Drawing): [name: string, about: string] {
  const text = words.files;
  const { title, width, height, shape, kind, savedAt } = drawing;
  const isSound =
    typeof title === 'string' &&
    [width, height].every(Number.isInteger) &&
    SHAPES.includes(shape) &&
    ['walls', 'blocks'].includes(kind);
  try {
    const facts = isSound ? drawing : unpackMaze(drawing.maze);
    const when = savedAt > 0 ? `${dayAndTime(savedAt)} · ` : '';
    return [facts.title || text.untitled, when + text.describe(facts)];
  } catch {
    return [text.damaged, text.cannotBeOpened];
  }
}

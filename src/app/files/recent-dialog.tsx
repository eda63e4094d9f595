import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { unpackMaze } from '../../formats/json/packed.ts';
import { SHAPES, WRAPS } from '../../maze/grids/grid.ts';
import type { Drawing, DrawingStore } from '../document/drawing-store.ts';
import { dayAndTime, words } from '../text/words.ts';
import { Button, ChoiceButton } from '../ui/buttons.tsx';
import { openDialog } from '../ui/dialog.tsx';
import { holding } from '../ui/dom.ts';
import { IconButton } from '../ui/icons.tsx';
import { thumbnailOf } from './thumbnail.ts';

export function showRecent(store: DrawingStore, open: (drawing: Drawing) => void): void {
  const text = words.files;
  const drawings = store.list();
  const note = store.hasUnsaved
    ? text.storageFailed
    : drawings.length > 0
      ? text.recentNote
      : text.noDrawings;
  const dialog = openDialog(text.recentHeading, () => [
    <p>{note}</p>,
    <ul class="recent">
      {drawings.map((drawing) => (
        <Row store={store} drawing={drawing} open={() => [dialog.close(), open(drawing)]} />
      ))}
    </ul>,
  ]);
}

function Row({ store, drawing, open }: { store: DrawingStore; drawing: Drawing; open(): void }): VNode {
  const [name, about] = captionOf(drawing);
  const thumbnail = useMemo(() => thumbnailOf(drawing), []);
  const isDeleted = useSignal(false);
  const toggle = (): void => {
    isDeleted.value = !isDeleted.value;
    if (isDeleted.value) store.remove(drawing.id);
    else store.put(drawing);
  };
  return isDeleted.value ? (
    <li class="row">
      <p>{words.files.deleted(name)}</p>
      <Button class="link-button" ref={(undo) => undo?.focus()} onClick={toggle}>
        {words.edit.undo}
      </Button>
    </li>
  ) : (
    <li class="row">
      <ChoiceButton name={name} about={about} onClick={open}>
        <span class="thumbnail" ref={holding(thumbnail)} />
      </ChoiceButton>
      <IconButton icon="trash" label={words.files.delete(name)} onClick={toggle} />
    </li>
  );
}

/** Where an entry's title or size is damaged, the maze inside it may still tell them. */
function captionOf(drawing: Drawing): [name: string, about: string] {
  const text = words.files;
  const { title, width, height, shape, floors = 1, wrap = 'none', kind, savedAt } = drawing;
  const isSound =
    typeof title === 'string' &&
    [width, height, floors].every(Number.isInteger) &&
    SHAPES.includes(shape) &&
    WRAPS.includes(wrap) &&
    ['walls', 'blocks'].includes(kind);
  try {
    const facts = isSound ? drawing : unpackMaze(drawing.maze);
    const when = savedAt > 0 ? `${dayAndTime(savedAt)} · ` : '';
    return [facts.title || text.untitled, when + text.describe(facts)];
  } catch {
    return [text.damaged, text.cannotBeOpened];
  }
}

import { reasonOf } from '../../messages/message.ts';
import type { MazeDocument } from '../document/document.ts';
import { LONGEST_WORD } from '../document/settings.ts';
import { words } from '../text/words.ts';
import { filePicker } from '../ui/incoming.ts';
import { removeOutline, useSilhouette, useWord } from './choose-outline.ts';
import type { Folder } from './folder.ts';

export function addOutlineControls(folder: Folder, doc: MazeDocument): void {
  const text = words.panel;
  const field = folder.text({
    label: text.word,
    get: () => doc.settings.word,
    set(word) {
      try {
        useWord(doc, word);
      } catch (error) {
        doc.report(reasonOf(error));
      }
    },
  });
  Object.assign(field, { placeholder: text.wordExample, maxLength: LONGEST_WORD });

  const picker = filePicker(([file]) => void useSilhouette(doc, file), { accept: 'image/*' });
  folder.button(text.silhouette, () => picker.click());
  folder.button(
    text.removeOutline,
    () => removeOutline(doc),
    () => doc.settings.mask !== '',
  );
}

import { reasonOf } from '../../messages/message.ts';
import type { Context } from '../modes/mode.ts';
import { words } from '../text/words.ts';
import { filePicker } from '../ui/incoming.ts';
import { removeOutline, useSilhouette, useWord } from './choose-outline.ts';
import type { Folder } from './folder.ts';

const LONGEST_WORD = 40;

export function addOutlineControls(folder: Folder, context: Context): void {
  const { store, toasts } = context;
  const text = words.panel;
  const warn = (error: unknown): void => toasts.warn(reasonOf(error));
  // Links hold the mask and not the word, so the word is shown only beside the mask that it made.
  let typed = { word: '', mask: '' };
  const row = folder.text({
    label: text.word,
    get: () => (store.settings.mask === typed.mask ? typed.word : ''),
    set(word) {
      try {
        typed = { word, mask: useWord(context, word) };
      } catch (error) {
        warn(error);
      }
    },
  });
  Object.assign(row.querySelector('input') ?? {}, { placeholder: text.wordExample, maxLength: LONGEST_WORD });

  const picker = filePicker(([file]) => void useSilhouette(context, file).catch(warn), { accept: 'image/*' });
  folder.button(text.silhouette, () => picker.click());
  folder.button(
    text.removeOutline,
    () => removeOutline(context),
    () => store.settings.mask !== '',
  );
}

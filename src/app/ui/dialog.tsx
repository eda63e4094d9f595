import { words } from '../text/words.ts';
import { el } from './dom.ts';
import { iconButton } from './icons.tsx';

/** Opens a modal dialog, which Escape, its cross or a click outside closes for good. */
export function openDialog(title: string, ...content: HTMLElement[]): HTMLDialogElement {
  const dialog = el('dialog', { ariaLabel: title });
  const close = iconButton('close', words.close, () => dialog.close());
  dialog.append(el('div', 'dialog-body', el('h2', {}, title), ...content, close));
  dialog.addEventListener('close', () => dialog.remove());
  dialog.addEventListener('pointerdown', ({ target }) => target === dialog && dialog.close());
  // A dialog that opens under a finger would get the click that follows its lifting.
  let wasPressed = false;
  dialog.addEventListener('pointerdown', () => {
    wasPressed = true;
  });
  dialog.addEventListener(
    'click',
    (event) => !wasPressed && event.detail > 0 && event.stopPropagation(),
    true,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

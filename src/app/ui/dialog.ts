import { words } from '../text/words.ts';
import { el } from './dom.ts';
import { iconButton } from './icons.ts';

/** Opens a modal dialog, which Escape, its cross or a click outside closes for good. */
export function openDialog(title: string, ...content: HTMLElement[]): HTMLDialogElement {
  const dialog = el('dialog', { ariaLabel: title });
  const close = iconButton('close', words.close, () => dialog.close());
  dialog.append(el('div', 'dialog-body', el('h2', {}, title), ...content, close));
  dialog.addEventListener('close', () => dialog.remove());
  dialog.addEventListener('pointerdown', ({ target }) => target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

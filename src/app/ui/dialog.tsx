import { effect } from '@preact/signals';
import { type ComponentChildren, render } from 'preact';
import { words } from '../text/words.ts';
import { el } from './dom.ts';
import { IconButton } from './icons.tsx';

/**
 * Opens a modal dialog, which Escape, its cross or a click outside closes for good. `content` is a view: it is drawn
 * again when a signal that it reads has changed.
 */
export function openDialog(
  title: string,
  content: () => ComponentChildren,
  className = '',
  isBusy = (): boolean => false,
): HTMLDialogElement {
  const dialog = el('dialog', { ariaLabel: title, className: `floating ${className}` });
  const Body = () => (
    <div class="dialog-body">
      <h2>{title}</h2>
      {content()}
      <IconButton icon="close" label={words.close} onClick={() => dialog.close()} />
    </div>
  );
  const stopFollowing = effect(() => {
    dialog.ariaBusy = String(isBusy());
  });
  dialog.addEventListener('close', () => {
    stopFollowing();
    render(null, dialog);
    dialog.remove();
  });
  // A dialog that opens under a finger would get the click that follows its lifting.
  let wasPressed = false;
  dialog.addEventListener('pointerdown', ({ target }) => {
    wasPressed = true;
    if (target === dialog) dialog.close();
  });
  const ignoreStrayClick = (event: MouseEvent): void => {
    if (wasPressed || event.detail === 0) return;
    event.stopPropagation();
    event.preventDefault();
  };
  dialog.addEventListener('click', ignoreStrayClick, true);
  render(<Body />, document.body.appendChild(dialog));
  dialog.showModal();
  return dialog;
}

import { el } from './dom.ts';

/** A file, or pasted text. */
export type Incoming = File | string;

/** A hidden file field. Calling `click` on it opens the picker. */
export function filePicker(
  receive: (files: File[]) => void,
  kind: Partial<Pick<HTMLInputElement, 'accept' | 'multiple'>>,
): HTMLInputElement {
  const input = el('input', { type: 'file', hidden: true, ...kind });
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])];
    // Cleared, so that the same file can be chosen again after it was edited.
    input.value = '';
    if (files.length > 0) receive(files);
  });
  return input;
}

/** Passes on whatever is dropped on the page, or pasted outside a text field. */
export function acceptDropsAndPastes(receive: (contents: Incoming[]) => void): void {
  const take = (event: Event, transfer: DataTransfer | null): void => {
    const files = [...(transfer?.files ?? [])];
    const text = transfer?.getData('text/plain') ?? '';
    const isForField =
      event.target instanceof Element &&
      event.target.matches('input[type=text], input[type=number], textarea');
    // A spreadsheet copies its cells both as text and as a picture of them.
    const isText = text !== '' && (files.length === 0 || (event.type === 'paste' && /[\t\n]./.test(text)));
    if (isText ? isForField : files.length === 0) return;
    event.preventDefault();
    // The new maze must not open unseen behind a dialog.
    document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
    receive(isText ? [text] : files);
  };
  const showTarget = (isShown: boolean): void =>
    void document.body.classList.toggle('is-drop-target', isShown);
  addEventListener('paste', (event) => take(event, event.clipboardData));
  addEventListener('dragover', (event) => {
    event.preventDefault();
    showTarget(true);
  });
  addEventListener('dragleave', ({ relatedTarget }) => showTarget(relatedTarget !== null));
  addEventListener('drop', (event) => {
    showTarget(false);
    take(event, event.dataTransfer);
  });
}

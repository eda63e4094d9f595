import { el } from '../dom.ts';

/** A hidden file field. Calling `click` on it opens the picker. */
export function filePicker(receive: (file: File) => void, accept = ''): HTMLInputElement {
  const input = el('input', { type: 'file', hidden: true, accept });
  input.addEventListener('change', () => {
    const [file] = input.files ?? [];
    // Cleared, so that the same file can be chosen again after it was edited.
    input.value = '';
    if (file) receive(file);
  });
  return input;
}

/** Passes on whatever is dropped on the page, or pasted outside a text field. */
export function acceptDropsAndPastes(receive: (content: File | string) => void): void {
  const take = (event: Event, transfer: DataTransfer | null): void => {
    const content = transfer?.files[0] ?? transfer?.getData('text/plain');
    const isForField = event.target instanceof Element && event.target.matches('input[type=text], textarea');
    if (!content || (isForField && typeof content === 'string')) return;
    event.preventDefault();
    receive(content);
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

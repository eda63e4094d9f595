import { el } from './dom.ts';
import { isTextField } from './keys.ts';

export type Incoming = File | string;

/** A hidden file field. Calling `click` on it opens the picker. */
export function filePicker(
  receive: (files: File[]) => void,
  kind: Partial<Pick<HTMLInputElement, 'accept' | 'multiple' | 'webkitdirectory'>>,
): HTMLInputElement {
  const input = el('input', { type: 'file', hidden: true, ...kind });
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])];
    // Clearing the field lets the same file be chosen again after it was edited.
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
    // A spreadsheet copies its cells both as text and as a picture of them.
    const isText = text !== '' && (files.length === 0 || (event.type === 'paste' && /[\t\n]./.test(text)));
    if (isText ? event.defaultPrevented || isTextField(event.target) : files.length === 0) return;
    event.preventDefault();
    // The new maze must not open unseen behind a dialog.
    document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
    const entries = [...(transfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
    if (entries.some(({ isDirectory }) => isDirectory)) void filesIn(entries).then(receive);
    else receive(isText ? [text] : files);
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

/** Reads dropped folders into files that are named by their paths. Hidden files and installed packages are left out. */
async function filesIn(entries: readonly FileSystemEntry[]): Promise<File[]> {
  const files: File[] = [];
  for (const entry of entries.filter(({ name }) => !/^(\.|(__pycache__|node_modules|venv)$)/.test(name))) {
    if (entry.isFile) {
      const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
      files.push(new File([file], entry.fullPath.slice(1)));
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = () => new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    for (let some = await next(); some.length > 0; some = await next()) files.push(...(await filesIn(some)));
  }
  return files;
}

/** Code opens a program in a language that it cannot run too, in order to say what can. */
export const isProgramName = (name: string): boolean => /\.(py|[cm]?js|java|c|cc|cpp|cs)$/i.test(name);

export const isProgramFile = (content: Incoming): content is File =>
  typeof content !== 'string' && isProgramName(content.name);

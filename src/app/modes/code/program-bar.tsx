import { effect } from '@preact/signals';
import type { SavedProgram } from '../../document/program-store.ts';
import { dayAndTime, words } from '../../text/words.ts';
import { button, el, setHidden, setText } from '../../ui/dom.ts';
import { iconButton } from '../../ui/icons.tsx';
import { filePicker } from '../../ui/incoming.ts';
import type { Toasts } from '../../ui/toasts.tsx';
import { EXAMPLES } from './examples.ts';
import type { OpenProgram } from './open-program.ts';
import { text } from './words.ts';

const READS_INPUT = /\b(input|prompt)\s*\(|stdin|readline['"]|readFileSync\(0/;

export interface BarActions {
  isRunning(): boolean;
  run(): void;
  stop(): void;
  receiveFolder(files: File[]): void;
}

/** Run and Stop, the choice of a program, and what the program is given to read. */
export class ProgramBar {
  private readonly choice = el('select', { ariaLabel: text.choose, onchange: () => this.choose() });
  private readonly removeButton = iconButton('trash', text.remove, () => this.remove());
  private readonly restoreButton = button(
    words.lessonProgram.restore,
    () => this.program.restoreLesson(),
    'in-lesson',
  );
  private readonly input = el('textarea', { rows: 2, spellcheck: false, placeholder: text.inputHint });
  private readonly inputRow = el('label', 'program-input', text.input, this.input);
  private readonly files = el('div', 'program-files');
  readonly element: HTMLElement;
  /** Goes under the editor. */
  readonly given = el('div', {}, this.inputRow, this.files);

  constructor(
    private readonly program: OpenProgram,
    private readonly toasts: Toasts,
    actions: BarActions,
  ) {
    const run = button(text.run, () => (actions.isRunning() ? actions.stop() : actions.run()), 'is-primary');
    const picker = filePicker(actions.receiveFolder, { webkitdirectory: true });
    this.element = el(
      'div',
      'program-bar',
      run,
      this.restoreButton,
      this.choice,
      this.removeButton,
      button(text.openFolder, () => picker.click(), 'folder-button'),
      picker,
    );
    this.input.addEventListener('input', () => program.change({ input: this.input.value }));
    effect(() => setText(run, actions.isRunning() ? text.stop : text.run));
    effect(() => this.update());
    // Another tab may have saved one.
    addEventListener('storage', () => this.update());
  }

  private update(): void {
    const { draft, saved, store } = this.program;
    const option = (value: string, label: string): HTMLOptionElement => el('option', { value }, label);
    const examples = EXAMPLES.map(({ language, name }, i) =>
      option(`example ${i}`, `${text.languages[language]}: ${name}`),
    );
    const own = store.list().map((each) => option(each.id, labelOf(each)));
    const example = EXAMPLES.findIndex(({ source }) => source === draft.source);
    const chosen = saved?.id ?? (example < 0 ? '' : `example ${example}`);
    this.choice.replaceChildren(
      ...(chosen === '' ? [option('', `${text.languages[draft.language]}: ${text.untitled}`)] : []),
      ...examples,
      ...(own.length > 0 ? [el('optgroup', { label: text.saved }, ...own)] : []),
    );
    this.choice.value = chosen;
    setHidden(this.restoreButton, !this.program.hasChangedLesson);
    setHidden(this.removeButton, !saved);
    setHidden(this.inputRow, draft.input === '' && !READS_INPUT.test(draft.source));
    if (this.input.value !== draft.input) this.input.value = draft.input;
    this.files.replaceChildren(
      ...Object.keys(draft.files).map((name) => {
        const { [name]: _, ...files } = draft.files;
        return el(
          'span',
          {},
          name,
          iconButton('close', text.removeFile(name), () => this.program.change({ files })),
        );
      }),
    );
  }

  private choose(): void {
    const { value } = this.choice;
    const saved = this.program.store.get(value);
    const draft = saved ?? EXAMPLES[Number(value.replace('example ', ''))];
    if (draft && value !== '') this.program.open(draft, saved);
  }

  private remove(): void {
    const { program } = this;
    const { saved } = program;
    if (!saved) return;
    program.store.remove(saved.id);
    program.open(EXAMPLES[0]);
    this.toasts.tell(text.removed, {
      label: text.undo,
      run: () => program.open(saved, program.store.save(saved, undefined)),
    });
  }
}

function labelOf({ language, name, savedAt }: SavedProgram): string {
  const when = dayAndTime(savedAt);
  return `${text.languages[language]}: ${name || text.untitled}, ${when}`;
}

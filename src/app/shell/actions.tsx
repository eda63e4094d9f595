import type { MazeDocument } from '../document/document.ts';
import { words } from '../text/words.ts';
import { button } from '../ui/dom.ts';
import { iconButton } from '../ui/icons.tsx';
import { acceptDropsAndPastes, filePicker, type Incoming } from '../ui/incoming.ts';
import type { Deferred } from './deferred.ts';

/** Runs something that needs the deferred script: at once, or as soon as that has arrived. */
export type WithDeferred = (run: (deferred: Deferred) => unknown) => void;

/** The header's buttons, their keys, and drops and pastes. The work behind them loads later. */
export class Actions {
  private readonly picker = filePicker((files) => this.receive(files), { multiple: true });
  /** In the File menu. */
  readonly inMenu = [
    button(words.files.open, () => this.picker.click()),
    button(words.files.recent, () => this.withDeferred(({ files }) => files.recent())),
    button(words.files.save, () => this.save()),
    button(words.files.export, () => this.export()),
    button(words.files.copyLink, () => this.withDeferred(({ files }) => files.copyLink())),
    button(words.present, () => this.present()),
    button(words.lessons, () => this.lessons(), 'on-small-screens'),
    button(words.keys, () => this.help(), 'on-small-screens'),
    this.picker,
  ];
  readonly lessonsButton = button(words.lessons, () => this.lessons(), 'lessons-button');
  readonly helpButton = iconButton('help', words.keys, () => this.help(), '?');

  constructor(
    private readonly withDeferred: WithDeferred,
    private readonly doc: () => MazeDocument,
  ) {
    acceptDropsAndPastes((contents) => this.receive(contents));
  }

  onKey({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
    if (this.doc().settings.embed && key !== '?' && key !== '？') return false;
    const shortcuts = { o: () => this.picker.click(), s: () => this.save(), p: () => this.export() };
    const keys: Record<string, () => void> =
      ctrlKey || metaKey
        ? shortcuts
        : { '?': () => this.help(), '？': () => this.help(), p: () => this.present() };
    keys[key]?.();
    return key in keys;
  }

  save(): void {
    this.withDeferred(({ files }) => files.save());
  }

  private present(): void {
    this.doc().change({ present: !this.doc().settings.present });
  }

  private export(): void {
    this.withDeferred(({ files }) => files.export());
  }

  private lessons(): void {
    this.withDeferred(async ({ late }) => (await late.lessons.load()).showList());
  }

  private help(): void {
    this.withDeferred(({ showHelp }) => showHelp());
  }

  private receive(contents: readonly Incoming[]): void {
    // An embed shows what its author chose.
    if (!this.doc().settings.embed) this.withDeferred((deferred) => deferred.receive(contents));
  }
}

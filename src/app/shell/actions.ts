import { words } from '../text/words.ts';
import { button } from '../ui/dom.ts';
import { iconButton } from '../ui/icons.ts';
import { acceptDropsAndPastes, filePicker, type Incoming } from '../ui/incoming.ts';
import type { Extras } from './deferred.ts';

/** Runs something that needs the extras: at once, or as soon as they have arrived. */
export type WithExtras = (run: (extras: Extras) => unknown) => void;

/** The header's buttons, their keys, and drops and pastes. The work behind them loads later. */
export class Actions {
  private readonly picker = filePicker((files) => this.receive(files), { multiple: true });
  readonly elements = [
    button(words.files.open, () => this.picker.click()),
    button(words.files.recent, () => this.withExtras(({ files }) => files.recent())),
    button(words.files.save, () => this.save()),
    button(words.files.export, () => this.export()),
    button(words.files.copyLink, () => this.withExtras(({ files }) => files.copyLink())),
    iconButton('help', words.help.heading, () => this.help(), '?'),
    this.picker,
  ];

  constructor(private readonly withExtras: WithExtras) {
    acceptDropsAndPastes((contents) => this.receive(contents));
  }

  onKey({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const shortcuts = { o: () => this.picker.click(), s: () => this.save(), p: () => this.export() };
    const keys: Record<string, () => void> =
      ctrlKey || metaKey ? shortcuts : { '?': () => this.help(), '？': () => this.help() };
    keys[key]?.();
    return key in keys;
  }

  save(): void {
    this.withExtras(({ files }) => files.save());
  }

  private export(): void {
    this.withExtras(({ files }) => files.export());
  }

  private help(): void {
    this.withExtras(({ showHelp }) => showHelp());
  }

  private receive(contents: readonly Incoming[]): void {
    this.withExtras(({ opener }) => opener.receive(contents));
  }
}

import { effect, signal, untracked } from '@preact/signals-core';
import { packText } from '../../../formats/json/packed.ts';
import type { MazeDocument } from '../../document/document.ts';
import { LONGEST_PACKED_MAZE } from '../../document/link.ts';
import { type Draft, ProgramStore, type SavedProgram, unpackProgram } from '../../document/program-store.ts';
import type { Bookmark } from '../../document/state.ts';
import { browserStorage, tabStorage } from '../../document/storage.ts';
import type { NotInLink } from '../../playback/narrated-run.ts';
import { download, fileName } from '../../ui/download.ts';
import { EXAMPLES } from './examples.ts';
import { languageOf } from './source-editor.ts';
import { text } from './words.ts';

/** So that a reload finds this tab's program even if it is too long for a link. */
const TAB_KEY = 'mazescope.openProgram';

/** The program in the editor. It is saved at each change, and the link follows it. */
export class OpenProgram {
  readonly store = new ProgramStore(browserStorage);
  /** Counts the times that another has been opened. */
  readonly opened = signal(0);
  private readonly now = signal<Draft>(EXAMPLES[0]);
  /** Undefined for an example, or a link's program, that has not been changed. */
  saved: SavedProgram | undefined;
  /** Where the link that it came with stands. */
  linkStep: Bookmark['step'];
  private packed = '';
  /** The user's own, while a lesson's is open. A lesson's is never saved. */
  private aside: { draft: Draft; saved: SavedProgram | undefined; packed: string } | undefined;

  constructor(
    private readonly doc: MazeDocument,
    private readonly warn: (problem: string) => void,
  ) {
    this.saved = this.store.get(tabStorage.get(TAB_KEY) ?? '') ?? this.store.list()[0];
    if (this.saved) this.now.value = this.saved;
    effect(() => {
      const { settings, isVisiting } = doc;
      untracked(() => {
        this.setAside(isVisiting);
        if (settings.mode === 'code') this.follow(settings.program);
      });
    });
    addEventListener(
      'beforeunload',
      (event) => this.store.hasUnsaved && doc.settings.program === '' && event.preventDefault(),
    );
  }

  get draft(): Draft {
    return this.now.value;
  }

  get notInLink(): NotInLink | undefined {
    if (this.linkText !== '') return undefined;
    const { source, language } = this.now.peek();
    const name = fileName('program', language === 'python' ? 'py' : 'js');
    return { why: text.notInLink, save: () => download(name, new Blob([source], { type: 'text/plain' })) };
  }

  open(draft: Draft, saved?: SavedProgram): void {
    [this.saved, this.linkStep] = [saved, undefined];
    this.publish(draft);
    this.opened.value++;
  }

  /** With `isAnother`, what was there stays saved as it was. */
  change(changes: Partial<Draft>, isAnother = false): void {
    const draft = { ...this.now.peek(), ...(isAnother && { name: '' }), ...changes };
    const wasSafe = !this.store.hasUnsaved;
    const earlier = isAnother && this.saved?.source.trim() ? undefined : this.saved;
    if (!this.aside) this.saved = this.store.save(draft, earlier);
    if (wasSafe && this.store.hasUnsaved) this.warn(text.notSaved);
    this.publish(draft);
  }

  private setAside(isVisiting: boolean): void {
    const { aside, saved, packed } = this;
    if (isVisiting) this.aside ??= { draft: this.now.peek(), saved, packed };
    else if (aside) {
      [this.now.value, this.saved, this.packed, this.aside] = [
        aside.draft,
        aside.saved,
        aside.packed,
        undefined,
      ];
      this.opened.value++;
    }
  }

  private publish(draft: Draft): void {
    if (!this.aside) tabStorage.set(TAB_KEY, this.saved?.id ?? '');
    this.now.value = draft;
    this.packed = this.linkText;
    this.doc.change({ program: this.packed });
  }

  private get linkText(): string {
    const packed = packText(this.now.peek().source);
    return packed.length > LONGEST_PACKED_MAZE ? '' : packed;
  }

  private follow(packed: string): void {
    if (packed !== '' && packed === this.packed) return;
    const source = packed === '' ? undefined : unpackProgram(packed);
    if (source === undefined) {
      if (packed !== '') this.warn(text.damagedLink);
      if (packed !== this.linkText) this.publish(this.draft);
      return;
    }
    const { step } = this.doc.bookmarkOf('code');
    const saved = [this.saved, ...this.store.list()].find((each) => each?.source === source);
    const example = EXAMPLES.find((each) => each.source === source);
    this.open(
      saved ?? example ?? { source, language: languageOf(source, 'python'), name: '', input: '', files: {} },
      saved,
    );
    this.linkStep = step;
  }
}

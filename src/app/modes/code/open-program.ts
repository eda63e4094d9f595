import { effect, signal, untracked } from '@preact/signals';
import { packText } from '../../../formats/json/packed.ts';
import type { Bookmark } from '../../../timeline/clock/phases.ts';
import type { MazeDocument } from '../../document/document.ts';
import { LONGEST_PACKED_MAZE } from '../../document/link.ts';
import { type Draft, ProgramStore, type SavedProgram, unpackProgram } from '../../document/program-store.ts';
import { browserStorage, tabStorage } from '../../document/storage.ts';
import { words } from '../../text/words.ts';
import { downloadText, fileName } from '../../ui/download.ts';
import type { Toasts } from '../../ui/toasts.tsx';
import type { NotInLink } from '../mode.ts';
import { EXAMPLES } from './examples.ts';
import { languageOf } from './source-editor.ts';

/** This key holds the id of the tab's program, so that a reload finds one that is too long for a link. */
const TAB_KEY = 'mazescope.openProgram';
/** This key, followed by a lesson's packed program, holds the id of what the learner has made of that program. */
const LESSON_KEY = 'mazescope.lessonProgram.';

/** The program in the editor, which is saved and written to the link at each change. */
export class OpenProgram {
  readonly store = new ProgramStore(browserStorage);
  /** Counts the times that another program has been opened. */
  readonly opened = signal(0);
  private readonly now = signal<Draft>(EXAMPLES[0]);
  /** The program as it is stored. An example, or a link's program, is not stored until it is changed. */
  saved: SavedProgram | undefined;
  /** The step that the program's link names. */
  linkStep: Bookmark['step'];
  /** The packed source that was last written to the document. */
  private packed: string | undefined;
  /** The user's own program, while a lesson's is open. */
  private aside: { draft: Draft; saved: SavedProgram | undefined; packed: string | undefined } | undefined;
  /** The packed program that the lesson's beat gave. The learner's changes are saved as a separate program. */
  private lessonPacked = '';
  /** The last program that was typed in the lesson that is open. */
  private typedInLesson: SavedProgram | undefined;

  constructor(
    private readonly doc: MazeDocument,
    private readonly toasts: Toasts,
  ) {
    this.saved = this.store.get(tabStorage.get(TAB_KEY) ?? '') ?? this.store.list()[0];
    if (this.saved) this.now.value = this.saved;
    effect(() => {
      const { settings, isVisiting } = doc;
      untracked(() => {
        this.setAside(isVisiting);
        if (settings.mode === 'code') this.follow(settings.program);
        if (settings.lesson === '') this.tellOfLessonWork();
      });
    });
    addEventListener('beforeunload', (event) => this.store.hasUnsaved && event.preventDefault());
  }

  get draft(): Draft {
    void this.opened.value;
    return this.now.value;
  }

  /** Whether the editor holds the learner's changes in place of a lesson's own program. */
  get hasChangedLesson(): boolean {
    return this.aside !== undefined && this.saved !== undefined && this.lessonPacked !== '';
  }

  get notInLink(): NotInLink | undefined {
    if (this.linkText !== '') return undefined;
    const { source, language } = this.now.peek();
    const name = fileName('program', language === 'python' ? 'py' : 'js');
    return {
      why: words.code.notInLink,
      save: () => downloadText(name, source),
    };
  }

  open(draft: Draft, saved?: SavedProgram): void {
    [this.saved, this.linkStep] = [saved, undefined];
    this.publish(draft);
    this.opened.value++;
  }

  /** Opens a program that has come from outside, and saves it. */
  add(draft: Draft): void {
    this.open(draft, this.store.save(draft, undefined));
  }

  /** Changes the open program so much that its last run no longer counts. */
  reopen(draft: Draft): void {
    this.open(draft, this.store.save(draft, this.saved));
  }

  /** With `isAnother`, the changes are saved as a new program, and the earlier one is kept. */
  change(changes: Partial<Draft>, isAnother = false): void {
    const draft = { ...this.now.peek(), ...(isAnother && { name: '' }), ...changes };
    const wasSafe = !this.store.hasUnsaved;
    const earlier = isAnother && this.saved?.source.trim() ? undefined : this.saved;
    const name = draft.name || (this.aside ? words.lessonProgram.name : '');
    this.saved = this.store.save({ ...draft, name }, earlier);
    if (this.aside) {
      this.typedInLesson = this.saved;
      tabStorage.set(LESSON_KEY + this.lessonPacked, this.saved.id);
    }
    if (wasSafe && this.store.hasUnsaved) this.toasts.warn(words.code.notSaved);
    this.publish({ ...draft, name });
  }

  /** Goes back to the lesson's own program. The learner's version stays among the saved ones. */
  restoreLesson(): void {
    tabStorage.remove(LESSON_KEY + this.lessonPacked);
    this.packed = undefined;
    this.follow(this.lessonPacked);
  }

  private setAside(isVisiting: boolean): void {
    const { aside, saved, packed } = this;
    if (isVisiting && !aside) {
      this.aside = { draft: this.now.peek(), saved, packed };
      [this.saved, this.packed] = [undefined, undefined];
    } else if (!isVisiting && aside) {
      // Someone with no program of their own goes on with what they typed in the lesson.
      const next = aside.saved ?? this.typedInLesson;
      [this.saved, this.packed, this.aside] = [next, aside.saved && aside.packed, undefined];
      this.now.value = next ?? aside.draft;
      this.opened.value++;
    }
  }

  private tellOfLessonWork(): void {
    const typed = this.typedInLesson;
    this.typedInLesson = undefined;
    if (!typed) return;
    const open = (): void => {
      this.open(typed, typed);
      this.doc.change({ mode: 'code' });
    };
    this.toasts.tell(words.lessonProgram.kept, { label: words.lessonProgram.open, run: open });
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

  /** Opens the program that the document names, if that came from a link or a lesson. */
  private follow(packed: string): void {
    if (packed === this.packed) return;
    if (this.aside) this.lessonPacked = packed;
    const typed = this.aside && this.store.get(tabStorage.get(LESSON_KEY + packed) ?? '');
    this.typedInLesson = typed ?? this.typedInLesson;
    const source = typed?.source ?? (packed === '' ? undefined : unpackProgram(packed));
    if (source === undefined) {
      if (packed !== '') this.toasts.warn(words.code.damagedLink);
      if (packed !== this.linkText) this.publish(this.draft);
      return;
    }
    const { step } = this.doc.bookmarkOf('code');
    const saved = this.aside
      ? typed
      : [this.saved, ...this.store.list()].find((each) => each?.source === source);
    const example = EXAMPLES.find((each) => each.source === source);
    // Another beat with the same program leaves the editor and the run as they are.
    if (typed && typed.id === this.saved?.id) this.publish(typed);
    else
      this.open(
        saved ??
          example ?? { source, language: languageOf(source, 'python'), name: '', input: '', files: {} },
        saved,
      );
    this.linkStep = step;
  }
}

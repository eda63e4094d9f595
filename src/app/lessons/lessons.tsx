import './lessons.css';
import { batch, computed, effect, untracked } from '@preact/signals';
import { packText, unpackText } from '../../formats/json/packed.ts';
import { quote, reasonOf, refuse } from '../../messages/message.ts';
import type { MazeDocument } from '../document/document.ts';
import { language } from '../document/language.ts';
import type { Mode } from '../modes/mode.ts';
import { assignment } from '../playback/assignment.ts';
import { words } from '../text/words.ts';
import { openDialog } from '../ui/dialog.tsx';
import { button, el } from '../ui/dom.ts';
import { download } from '../ui/download.ts';
import { runKey } from '../ui/keys.ts';
import type { Toasts } from '../ui/toasts.tsx';
import { stateOf } from './beat-state.ts';
import { BUILT_IN } from './catalogue.ts';
import { LessonCard } from './lesson-card.tsx';
import { type Beat, type Lesson, readLesson, wordsIn } from './lesson-file.ts';
import { text } from './words.ts';

/** Anything longer is taken for a packed file. */
const LONGEST_ID = 40;
const LOOK_AT_TIMELINE_MS = 150;

interface Needs {
  readonly doc: MazeDocument;
  readonly toasts: Toasts;
  readonly lessonBox: HTMLElement;
  showing(): Mode | undefined;
}

/** Plays the lesson and the beat that the document names. */
export class Lessons {
  private readonly card = new LessonCard({
    go: (beats) => this.go(beats),
    leave: () => this.needs.doc.leaveLesson(),
    showList: () => this.showList(),
    solve: () => this.card.showDone(false),
  });
  private shown: { id: string; lesson: Lesson; index: number } | undefined;

  constructor(private readonly needs: Needs) {
    const { doc } = needs;
    // Following a link ends the visit, even if the link names the same beat.
    const place = computed(() => JSON.stringify([doc.settings.lesson, doc.settings.beat, doc.isVisiting]));
    effect(() => {
      void place.value;
      return untracked(() => this.follow());
    });
  }

  /** It throws if the file is faulty. */
  open(file: string): void {
    readLesson(file);
    this.needs.doc.change({ lesson: packText(file), beat: 1 });
  }

  showList(): void {
    const items = [...BUILT_IN].map(([id, file]) => {
      const { title, about = title } = readLesson(file);
      const begin = (event: MouseEvent): void => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        dialog.close();
        this.needs.doc.change({ lesson: id, beat: 1 });
      };
      const link = el(
        'a',
        { href: `#lesson=${id}`, onclick: begin },
        el('strong', {}, wordsIn(title, language)),
        el('span', {}, wordsIn(about, language)),
      );
      return el('li', {}, link);
    });
    const [[, sample]] = BUILT_IN;
    const own = button(text.sample, () => download('lesson.txt', new Blob([sample])), 'link-button');
    const dialog = openDialog(
      words.lessons,
      el('ol', 'lesson-list', ...items),
      el('p', {}, text.writeYourOwn, own),
    );
  }

  onKey(event: KeyboardEvent): boolean {
    return runKey(event, { PageDown: () => this.go(1), PageUp: () => this.go(-1) });
  }

  private go(beats: -1 | 1): void {
    const { doc } = this.needs;
    const { lesson, index = 0 } = this.shown ?? {};
    if (index + beats === lesson?.beats.length) doc.leaveLesson();
    else if (index + beats >= 0) doc.change({ beat: index + beats + 1 });
  }

  /** Returns what ends the beat's task. */
  private follow(): (() => void) | undefined {
    const { doc, lessonBox, toasts } = this.needs;
    const { lesson: id, beat: number } = doc.settings;
    const before = this.shown;
    document.body.classList.toggle('has-lesson', id !== '');
    if (id === '') {
      this.shown = undefined;
      lessonBox.replaceChildren();
      return undefined;
    }
    try {
      const lesson = before?.id === id ? before.lesson : readLesson(fileOf(id));
      const index = Math.min(number, lesson.beats.length) - 1;
      const beat = lesson.beats[index];
      // The learner's changes to a program last into a beat that sets nothing.
      const keepsProgram = index - 1 === before?.index && !beat.setsPage && doc.settings.mode === 'code';
      const goesOn = doc.isVisiting && before?.id === id && (index === before.index || keepsProgram);
      this.shown = { id, lesson, index };
      if (lessonBox.childElementCount === 0) lessonBox.append(this.card.element);
      this.card.show(lesson, index);
      return batch(() => {
        if (!goesOn) doc.visit(stateOf(beat));
        return this.beginTask(beat);
      });
    } catch (error) {
      doc.leaveLesson();
      queueMicrotask(() => toasts.warn(reasonOf(error)));
      return undefined;
    }
  }

  private beginTask({ task }: Beat): (() => void) | undefined {
    const { showing } = this.needs;
    if (task?.kind === 'predict') {
      assignment.value = { count: task.count, onDone: () => this.card.showDone(false) };
      return () => {
        assignment.value = undefined;
      };
    }
    if (task?.kind === 'verdict')
      return effect(() => {
        if (showing()?.grade === task.grade) this.card.showDone(true);
      });
    if (task?.kind !== 'reach') return undefined;
    const timer = setInterval(() => {
      const step = showing()?.currentStep ?? 0;
      if (step !== 'end' && (task.step === 'end' || step < task.step)) return;
      this.card.showDone(true);
      clearInterval(timer);
    }, LOOK_AT_TIMELINE_MS);
    return () => clearInterval(timer);
  }
}

const fileOf = (id: string): string =>
  BUILT_IN.get(id) ??
  (id.length > LONGEST_ID ? unpackText(id) : refuse('notAChoice', 'lesson', quote(id), [...BUILT_IN.keys()]));

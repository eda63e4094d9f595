import { computed, effect, type Signal, signal, untracked } from '@preact/signals';
import type { VNode } from 'preact';
import { packText, unpackText } from '../../formats/json/packed.ts';
import { quote, reasonOf, refuse } from '../../messages/message.ts';
import type { MazeDocument } from '../document/document.ts';
import { language } from '../document/language.ts';
import type { Player } from '../player/player.ts';
import { words } from '../text/words.ts';
import { ActionLink } from '../ui/buttons.tsx';
import { openDialog } from '../ui/dialog.tsx';
import { download } from '../ui/download.ts';
import { runKey } from '../ui/keys.ts';
import type { Toasts } from '../ui/toasts.tsx';
import { stateOf } from './beat-state.ts';
import { BUILT_IN } from './catalogue.ts';
import { LessonCard } from './lesson-card.tsx';
import { LessonDial } from './lesson-dial.tsx';
import { type Lesson, readLesson, type Task, wordsIn } from './lesson-file.ts';

/** A `lesson` setting that is longer than this is taken for a packed file. */
const LONGEST_ID = 40;

interface Needs {
  readonly doc: MazeDocument;
  readonly toasts: Toasts;
  readonly task: Signal<Task | undefined>;
  mode(): { readonly player?: Player; hasDone?(task: Task): boolean } | undefined;
}

/** Plays the lesson and the beat that the document names. */
export class Lessons {
  readonly card: VNode;
  private readonly shown = signal<{ id: string; lesson: Lesson; index: number } | undefined>(undefined);
  private readonly isDone = signal(false);

  constructor(private readonly needs: Needs) {
    const { doc, task } = needs;
    const Card = (): VNode | undefined =>
      this.shown.value && (
        <LessonCard
          {...this.shown.value}
          dial={
            task.value?.kind === 'change' && (
              <LessonDial doc={doc} player={needs.mode()?.player} name={task.value.key} />
            )
          }
          isDone={this.isDone.value}
          go={(beats) => this.go(beats)}
          leave={() => doc.leaveLesson()}
          showList={() => this.showList()}
        />
      );
    this.card = <Card />;
    // Following a link ends the visit, even if the link names the same beat.
    const named = computed(() => JSON.stringify([doc.settings.lesson, doc.settings.beat, doc.isVisiting]));
    effect(() => {
      void named.value;
      untracked(() => this.follow());
    });
    // A task stays done, whatever the learner does next. The microtask checks again, once the page shows the new beat.
    const isDoneNow = computed(() => task.value && this.hasDone(task.value) && task.value);
    effect(
      () => void (isDoneNow.value && queueMicrotask(() => (this.isDone.value ||= Boolean(isDoneNow.value)))),
    );
  }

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
      return (
        <li>
          <a href={`#lesson=${id}`} onClick={begin}>
            <strong>{wordsIn(title, language)}</strong>
            <span>{wordsIn(about, language)}</span>
          </a>
        </li>
      );
    });
    const [[, sample]] = BUILT_IN;
    const dialog = openDialog(words.lessonsButton, () => [
      <ol class="lesson-list">{items}</ol>,
      <p>
        {words.lessons.writeYourOwn}
        <ActionLink label={words.lessons.sample} run={() => download('lesson.txt', new Blob([sample]))} />
      </p>,
    ]);
  }

  onKey(event: KeyboardEvent): boolean {
    return runKey(event, { PageDown: () => this.go(1), PageUp: () => this.go(-1) });
  }

  private go(beats: -1 | 1): void {
    const { doc } = this.needs;
    const { lesson, index = 0 } = this.shown.value ?? {};
    if (index + beats === lesson?.beats.length) doc.leaveLesson();
    else if (index + beats >= 0) doc.change({ beat: index + beats + 1 });
  }

  private follow(): void {
    const { doc, task, toasts } = this.needs;
    const { lesson: id, beat: number } = doc.settings;
    const before = this.shown.value;
    [this.shown.value, task.value, this.isDone.value] = [undefined, undefined, false];
    if (id === '') return;
    try {
      const lesson = before?.id === id ? before.lesson : readLesson(fileOf(id));
      const index = Math.min(number, lesson.beats.length) - 1;
      const beat = lesson.beats[index];
      // The learner's changes to a program last into a beat that sets nothing.
      const keepsProgram = index - 1 === before?.index && !beat.setsPage && doc.mode === 'code';
      const goesOn = doc.isVisiting && before?.id === id && (index === before.index || keepsProgram);
      if (!goesOn) doc.visit(stateOf(beat));
      [this.shown.value, task.value] = [{ id, lesson, index }, beat.task];
    } catch (error) {
      doc.leaveLesson();
      queueMicrotask(() => toasts.warn(reasonOf(error)));
    }
  }

  private hasDone(task: Task): boolean {
    const mode = this.needs.mode();
    if (task.kind === 'change') {
      const { lesson, index = 0 } = this.shown.value ?? {};
      return (
        lesson !== undefined &&
        this.needs.doc.settings[task.key] !== stateOf(lesson.beats[index]).settings[task.key]
      );
    }
    if (task.kind !== 'reach') return mode?.hasDone?.(task) === true;
    const step = mode?.player?.linkStep.value ?? 0;
    return step === 'end' || (task.step !== 'end' && step >= task.step);
  }
}

const fileOf = (id: string): string =>
  BUILT_IN.get(id) ??
  (id.length > LONGEST_ID ? unpackText(id) : refuse('notAChoice', 'lesson', quote(id), [...BUILT_IN.keys()]));

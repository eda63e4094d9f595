import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { language } from '../document/language.ts';
import { words } from '../text/words.ts';
import { Button } from '../ui/buttons.tsx';
import { IconButton } from '../ui/icons.tsx';
import { type Lesson, type Option, wordsIn } from './lesson-file.ts';

interface Props {
  readonly lesson: Lesson;
  readonly index: number;
  /** Whether the learner has done the beat's task on the page. */
  readonly isDone: boolean;
  /** The slider of a dial that the beat asks to have turned. */
  readonly dial: ComponentChildren;
  go(beats: -1 | 1): void;
  leave(): void;
  showList(): void;
}

const markOf = (isRight: boolean): string => (isRight ? 'is-right' : 'is-wrong');

/** Shows one beat of a lesson: its words, its question if it has one, and the Back and Next buttons. */
export function LessonCard({
  lesson: { title, beats },
  index,
  isDone,
  dial,
  go,
  leave,
  showList,
}: Props): VNode {
  const text = words.lessons;
  const { words: said, task } = beats[index];
  const isLast = index === beats.length - 1;
  const [body, next] = [useRef<HTMLDivElement>(null), useRef<HTMLButtonElement>(null)];
  const answers = useMemo(() => signal<readonly Option[]>([]), [beats[index]]);
  const picked = answers.value;
  const pick = (option: Option): unknown => (answers.value = [...picked, option]);
  const last = picked.at(-1);
  const isToldDone = isDone && task?.kind !== 'predict' && task?.kind !== 'change';
  useLayoutEffect(
    () => void ((last || isToldDone) && body.current?.scrollTo(0, body.current.scrollHeight)),
    [last, isToldDone],
  );
  const goBack = (): void => {
    // The Back button is about to be disabled, which would drop the focus.
    if (index === 1) next.current?.focus();
    go(-1);
  };
  return (
    <section class="lesson" aria-label={text.lesson}>
      <div class="lesson-heading row is-quiet">
        <h2>{wordsIn(title, language)}</h2>
        <span>{`${words.number(index + 1)} / ${words.number(beats.length)}`}</span>
        <IconButton icon="close" label={text.leave} onClick={leave} />
      </div>
      <div class="lesson-body" aria-live="polite" tabIndex={0} ref={body}>
        <p class="lesson-words">{wordsIn(said, language)}</p>
        {dial}
        <div class="lesson-options row" role="group" aria-label={text.answers}>
          {task?.kind === 'choose' &&
            task.options.map((option) => (
              <Button
                class={picked.includes(option) ? markOf(option.isRight) : ''}
                onClick={() => pick(option)}
              >
                {wordsIn(option.words, language)}
              </Button>
            ))}
        </div>
        <p class="lesson-feedback">
          {last && (
            <>
              <strong class={markOf(last.isRight)}>{last.isRight ? text.right : text.wrong}</strong>{' '}
              {last.why && wordsIn(last.why, language)}
            </>
          )}
          {isToldDone && <strong class="is-right">{text.done}</strong>}
        </p>
      </div>
      <div class="lesson-buttons row">
        <Button disabled={index === 0} onClick={goBack}>
          {text.back}
        </Button>
        {isLast && <Button onClick={showList}>{text.more}</Button>}
        {/* Next is never locked; it only lights up. */}
        <Button
          class={!task || isDone || picked.some(({ isRight }) => isRight) ? 'is-primary' : ''}
          ref={next}
          onClick={() => go(1)}
        >
          {isLast ? text.finish : text.next}
        </Button>
      </div>
    </section>
  );
}

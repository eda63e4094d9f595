import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Sentence } from '../../../../algorithms/text/types.ts';
import { words } from '../../../text/words.ts';
import { type Action, Button } from '../../../ui/buttons.tsx';

export interface StripButton extends Action {
  readonly detail?: string;
  readonly isPrimary?: boolean;
  /** Only an answer that can be switched on and off has this. */
  readonly isPressed?: boolean;
}

export interface StripContent {
  /** Whether each answer so far was right, and how many questions there are in all. */
  readonly marks?: readonly boolean[];
  readonly count?: number;
  readonly news: Sentence;
  readonly buttons?: readonly StripButton[];
}

/** The row under the maze: how far the round is, what came of the last answer, and what can be pressed. */
export function Strip({ content }: { content(): StripContent }): VNode {
  const { marks = [], count = 0, news, buttons = [] } = content();
  const [row, last] = [useRef<HTMLDivElement>(null), useRef<HTMLButtonElement>(null)];
  const isByKeys = useRef(false);
  const hadFocus = row.current?.contains(document.activeElement) && isByKeys.current;
  // When the focused button is removed, the focus moves to the row's last button, for those who answer by keyboard.
  useLayoutEffect(
    () => void (hadFocus && !row.current?.contains(document.activeElement) && last.current?.focus()),
  );
  return (
    <section class="predict row" aria-label={words.predictSwitch}>
      <ol
        class="progress-dots"
        aria-hidden="true"
        title={words.predict.soFar(marks.filter(Boolean).length, marks.length)}
      >
        {count > 1 &&
          Array.from({ length: count }, (_, i) => (
            <li class={i < marks.length ? (marks[i] ? 'is-right' : 'is-wrong') : ''} />
          ))}
      </ol>
      <p role="status">
        <strong>{news[0] || undefined}</strong> {news[1]}
      </p>
      <div class="answers row" ref={row}>
        {buttons.map(({ label, detail, isPrimary, isPressed, run }, i) => (
          <Button
            ref={i === buttons.length - 1 ? last : undefined}
            class={isPrimary ? 'is-primary' : ''}
            aria-pressed={isPressed}
            onClick={({ detail: clicks, currentTarget }) => {
              // After a click, Enter must go on to the next question, and not press whatever has taken this button's place.
              isByKeys.current = clicks === 0;
              if (clicks > 0) currentTarget.blur();
              run();
            }}
          >
            {label}
            {detail && [' ', <span class={isPressed === undefined ? '' : 'unseen'}>{detail}</span>]}
          </Button>
        ))}
      </div>
    </section>
  );
}

import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Message } from '../../messages/message.ts';
import { say, words } from '../text/words.ts';
import { type Action, ActionLink } from './buttons.tsx';
import { classes } from './dom.ts';
import { IconButton } from './icons.tsx';

const MOST_TOASTS = 6;
const LETTERS_READ_PER_SECOND = 13;

interface Toast {
  readonly text: string;
  readonly isWarning: boolean;
  readonly actions: readonly Action[];
}

/** Short messages about the last thing that the user did. They leave by themselves, or with the next news. */
export class Toasts {
  readonly shown = signal<readonly Toast[]>([]);
  /** Messages that are shown in one go, such as all the faults of a link, stay together. */
  private isGathering = false;

  readonly warn = (problem: Message | string, ...actions: Action[]): void =>
    this.show(problem, true, actions);
  readonly tell = (news: Message | string, ...actions: Action[]): void => this.show(news, false, actions);

  /** Removes all messages, when the page has moved on from what they describe. */
  clear(): void {
    if (!this.isGathering) this.remove(() => true);
  }

  /** Removes warnings after a change has worked, except those that offer an action. */
  clearWarnings(): void {
    if (!this.isGathering) this.remove(({ isWarning, actions }) => isWarning && actions.length === 0);
  }

  remove(goes: (toast: Toast) => boolean): void {
    this.shown.value = this.shown.peek().filter((toast) => !goes(toast));
  }

  private show(content: Message | string, isWarning: boolean, actions: readonly Action[]): void {
    this.clear();
    this.isGathering = true;
    queueMicrotask(() => {
      this.isGathering = false;
    });
    const text = typeof content === 'string' ? content : say(content);
    this.shown.value = [...this.shown.peek(), { text, isWarning, actions }].slice(0, MOST_TOASTS);
  }
}

export const ToastList = ({ toasts }: { toasts: Toasts }): VNode => (
  <div class="toasts" role="status">
    {toasts.shown.value.map((toast) => (
      <ToastView key={toast} {...toast} dismiss={() => toasts.remove((each) => each === toast)} />
    ))}
  </div>
);

function ToastView({ text, isWarning, actions, dismiss }: Toast & { dismiss(): void }): VNode {
  const box = useRef<HTMLDivElement>(null);
  // A message stays long enough to be read, and for as long as the user is at one of its buttons.
  useLayoutEffect(() => {
    const expire = (): void => {
      if (box.current?.matches(':hover, :focus-within')) timer = setTimeout(expire, 2000);
      else dismiss();
    };
    const leastSeconds = isWarning ? 12 : actions.length > 0 ? 9 : 5;
    let timer = setTimeout(expire, 1000 * Math.max(leastSeconds, text.length / LETTERS_READ_PER_SECOND));
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class={classes('toast floating row is-quiet', isWarning && 'is-warning')} ref={box}>
      <p>{text}</p>
      {actions.length > 0 && (
        <div class="toast-actions">
          {actions.map(({ label, run }) => (
            <ActionLink label={label} run={() => [dismiss(), run()]} />
          ))}
        </div>
      )}
      <IconButton icon="close" label={words.dismiss} onClick={dismiss} />
    </div>
  );
}

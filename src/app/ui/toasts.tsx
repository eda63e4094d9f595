import type { Message } from '../../messages/message.ts';
import { say, words } from '../text/words.ts';
import { button, el } from './dom.ts';
import { iconButton } from './icons.tsx';

const MOST_TOASTS = 6;

export interface Action {
  readonly label: string;
  run(): void;
}

/** Short messages about the last thing that the user did. They leave by themselves, or with the next news. */
export class Toasts {
  readonly element = el('div', { className: 'toasts', role: 'status' });
  /** Those shown in one go, such as all the faults of a link, stay together. */
  private isGathering = false;

  readonly warn = (problem: Message | string, ...actions: Action[]): void =>
    this.show(problem, 'toast is-warning', 12, actions);

  readonly tell = (news: Message | string, ...actions: Action[]): void =>
    this.show(news, 'toast', actions.length > 0 ? 9 : 5, actions);

  /** For when the page has moved on from what they describe. */
  clear(): void {
    if (!this.isGathering) this.element.replaceChildren();
  }

  /** For when a change has worked. A warning that offers a way out is about more than one change. */
  clearWarnings(): void {
    if (this.isGathering) return;
    for (const toast of this.element.querySelectorAll('.is-warning:not(:has(.link-button))')) toast.remove();
  }

  private show(
    content: Message | string,
    className: string,
    seconds: number,
    actions: readonly Action[],
  ): void {
    this.clear();
    this.isGathering = true;
    queueMicrotask(() => {
      this.isGathering = false;
    });
    if (this.element.children.length === MOST_TOASTS) return;

    const toast = el('div', className, el('p', {}, typeof content === 'string' ? content : say(content)));
    const dismiss = (): void => toast.remove();
    const buttons = actions.map(({ label, run }) => {
      const act = (): void => {
        dismiss();
        run();
      };
      return button(label, act, 'link-button');
    });
    if (buttons.length > 0) toast.append(el('div', 'toast-actions', ...buttons));
    toast.append(iconButton('close', words.dismiss, dismiss));
    this.element.append(toast);
    // Long enough to read, and for as long as the user is at one of its buttons.
    const expire = (): void =>
      void (toast.matches(':hover, :focus-within') ? setTimeout(expire, 2000) : dismiss());
    setTimeout(expire, 1000 * Math.max(seconds, (toast.textContent?.length ?? 0) / 13));
  }
}

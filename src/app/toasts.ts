import type { Message } from '../messages/message.ts';
import { button, el } from './dom.ts';
import { iconButton } from './icons.ts';
import { say, words } from './text/words.ts';

const MOST_TOASTS = 3;

export interface Action {
  readonly label: string;
  run(): void;
}

/** Short messages that leave by themselves. */
export class Toasts {
  readonly element = el('div', { className: 'toasts', role: 'status' });

  readonly warn = (problem: Message | string, action?: Action): void =>
    this.show(problem, 'toast is-warning', 12, action);

  readonly tell = (news: Message | string, action?: Action): void =>
    this.show(news, 'toast', action ? 9 : 5, action);

  private show(content: Message | string, className: string, seconds: number, action?: Action): void {
    const text = typeof content === 'string' ? content : say(content);
    const toast = el('div', className, el('p', {}, text));
    const dismiss = (): void => toast.remove();
    if (action) {
      const act = (): void => {
        dismiss();
        action.run();
      };
      toast.append(button(action.label, act, 'link-button'));
    }
    toast.append(iconButton('close', words.dismiss, dismiss));
    for (const older of [...this.element.children])
      if (older.firstChild?.textContent === text) older.remove();
    if (this.element.children.length === MOST_TOASTS) this.element.firstChild?.remove();
    this.element.append(toast);
    setTimeout(dismiss, seconds * 1000);
  }
}

import { button, el, setHidden, setText } from '../ui/dom.ts';
import type { Action } from '../ui/toasts.tsx';

/** A line over the maze, for as long as it is true: progress, or why there is nothing to see. */
export class Notice {
  private readonly text = el('span');
  private action: Action | undefined;
  private readonly actionButton = button('', () => this.action?.run(), 'link-button');
  readonly element = el('p', { className: 'notice', hidden: true }, this.text, this.actionButton);

  show(text: string | undefined, action?: Action): void {
    this.action = action;
    setHidden(this.element, text === undefined);
    setText(this.text, text ?? '');
    setHidden(this.actionButton, !action);
    setText(this.actionButton, action?.label ?? '');
  }
}

import type { Sentence } from '../../../../algorithms/text/types.ts';
import { words } from '../../../text/words.ts';
import { button, el } from '../../../ui/dom.ts';
import { text } from './words.ts';

export interface StripButton {
  readonly label: string;
  readonly detail?: string;
  readonly isPrimary?: boolean;
  /** Only for one that can be switched on and off. */
  readonly isPressed?: boolean;
  run(): void;
}

/** The row under the maze: how far the round is, what came of the last answer, and what can be pressed. */
export class Strip {
  private readonly progress = el('ol', { className: 'progress-dots', ariaHidden: 'true' });
  private readonly news = el('p', { role: 'status' });
  private readonly buttons = el('div', 'answers');
  readonly element = el(
    'section',
    { className: 'predict', ariaLabel: words.predict },
    this.progress,
    this.news,
    this.buttons,
  );
  private shown = '';

  show(
    marks: readonly boolean[],
    count: number,
    [lead, rest = '']: Sentence,
    buttons: readonly StripButton[],
  ): void {
    const gist = JSON.stringify([marks, count, lead, rest, buttons]);
    if (gist === this.shown) return;
    this.shown = gist;
    const dots = Array.from({ length: count }, (_, i) =>
      el('li', i < marks.length ? (marks[i] ? 'is-right' : 'is-wrong') : ''),
    );
    this.progress.replaceChildren(...(count > 1 ? dots : []));
    this.progress.title = text.soFar(marks.filter(Boolean).length, marks.length);
    this.news.replaceChildren(el('strong', {}, lead), ' ', rest);
    const focused = [...this.buttons.children].indexOf(document.activeElement as Element);
    const made = buttons.map(({ label, detail, isPrimary, isPressed, run }) => {
      const made = button(label, run, isPrimary ? 'is-primary' : '');
      if (detail) made.append(' ', el('span', {}, detail));
      if (isPressed !== undefined) made.ariaPressed = String(isPressed);
      return made;
    });
    this.buttons.replaceChildren(...made);
    if (focused >= 0) made[Math.min(focused, made.length - 1)]?.focus();
  }
}

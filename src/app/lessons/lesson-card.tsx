import { language } from '../document/language.ts';
import { words } from '../text/words.ts';
import { button, el, setText } from '../ui/dom.ts';
import { iconButton } from '../ui/icons.tsx';
import { type Lesson, type Option, wordsIn } from './lesson-file.ts';
import { text } from './words.ts';

export interface CardActions {
  go(beats: -1 | 1): void;
  leave(): void;
  showList(): void;
  solve(): void;
}

/** One beat: its words, its question if it has one, and the way on. */
export class LessonCard {
  private readonly title = el('h2');
  private readonly count = el('span');
  private readonly said = el('p', 'lesson-words');
  private readonly options = el('div', {
    className: 'lesson-options',
    role: 'group',
    ariaLabel: text.answers,
  });
  private readonly feedback = el('p', 'lesson-feedback');
  private readonly back = button(text.back, () => this.actions.go(-1));
  private readonly next = button(text.next, () => this.actions.go(1));
  private readonly more = button(text.more, () => this.actions.showList());
  readonly element: HTMLElement;

  constructor(private readonly actions: CardActions) {
    this.element = el(
      'section',
      { className: 'lesson', ariaLabel: text.lesson },
      el('div', 'lesson-heading', this.title, this.count, iconButton('close', text.leave, actions.leave)),
      el(
        'div',
        { className: 'lesson-body', ariaLive: 'polite', tabIndex: 0 },
        this.said,
        this.options,
        this.feedback,
      ),
      el('div', 'lesson-buttons', this.back, this.more, this.next),
    );
  }

  show({ title, beats }: Lesson, index: number): void {
    const { words: said, task } = beats[index];
    const isLast = index === beats.length - 1;
    setText(this.title, wordsIn(title, language));
    setText(this.count, `${words.number(index + 1)} / ${words.number(beats.length)}`);
    setText(this.said, wordsIn(said, language));
    setText(this.next, isLast ? text.finish : text.next);
    this.options.replaceChildren(
      ...(task?.kind === 'choose' ? task.options.map((option) => this.buttonFor(option)) : []),
    );
    this.feedback.replaceChildren();
    if (index === 0 && document.activeElement === this.back) this.next.focus();
    [this.back.disabled, this.more.hidden] = [index === 0, !isLast];
    this.next.classList.toggle('is-primary', !task);
  }

  /** Next is never locked; it only lights up. */
  showDone(isSaid: boolean): void {
    this.next.classList.add('is-primary');
    if (isSaid) this.tell(true, text.done, '');
  }

  private buttonFor({ words: label, isRight, why }: Option): HTMLElement {
    const option = button(wordsIn(label, language), () => {
      option.className = isRight ? 'is-right' : 'is-wrong';
      this.tell(isRight, isRight ? text.right : text.wrong, why ? wordsIn(why, language) : '');
      if (isRight) this.actions.solve();
    });
    return option;
  }

  private tell(isRight: boolean, lead: string, rest: string): void {
    this.feedback.replaceChildren(el('strong', isRight ? 'is-right' : 'is-wrong', lead), ' ', rest);
    this.feedback.parentElement?.scrollTo(0, this.feedback.parentElement.scrollHeight);
  }
}

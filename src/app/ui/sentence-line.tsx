import type { Sentence } from '../../algorithms/text/types.ts';
import { words } from '../text/words.ts';
import { announce } from './announcer.ts';
import { el, setText } from './dom.ts';

/** In CSS pixels. */
const SMALLEST_TYPE = 11;

/** The line under the maze. It is also spoken, unless it is about to change again. */
export class SentenceLine {
  private readonly lead = el('strong');
  private readonly rest = el('span');
  readonly element = el(
    'p',
    { className: 'sentence', role: 'region', ariaLabel: words.thisStep },
    this.lead,
    ' ',
    this.rest,
  );
  private spoken = '';

  constructor() {
    new ResizeObserver(() => this.fit()).observe(this.element);
    void document.fonts.ready.then(() => this.fit());
  }

  /** `unseen` is spoken first: what the picture shows and the line does not say. */
  show([lead, rest = '']: Sentence, isPassing = false, unseen = ''): void {
    const before = this.element.textContent;
    setText(this.lead, lead);
    setText(this.rest, rest);
    if (this.element.textContent !== before) this.fit();
    const speech = isPassing ? '' : words.sentences([unseen, lead, rest]);
    if (speech !== this.spoken) announce(speech);
    this.spoken = speech;
  }

  /** The box keeps its height so that the maze stays put. A sentence that is too long for it is set smaller. */
  private fit(): void {
    const { element } = this;
    element.style.fontSize = '';
    let size = Number.parseFloat(getComputedStyle(element).fontSize);
    // Letters reach a little past their line, which is no overflow.
    while (element.scrollHeight > element.clientHeight + size / 8 && size > SMALLEST_TYPE) {
      size *= 0.95;
      element.style.fontSize = `${size}px`;
    }
  }
}

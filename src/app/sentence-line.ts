import { el, setText } from './dom.ts';
import type { Sentence } from './text/types.ts';

/** The line under the maze. */
export class SentenceLine {
  private readonly lead = el('strong');
  private readonly rest = el('span');
  readonly element = el('p', 'sentence', this.lead, ' ', this.rest);

  show([lead, rest = '']: Sentence): void {
    setText(this.lead, lead);
    setText(this.rest, rest);
  }
}

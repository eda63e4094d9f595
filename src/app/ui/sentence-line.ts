import type { Sentence } from '../../algorithms/text/types.ts';
import { words } from '../text/words.ts';
import { announce } from './announcer.ts';
import { el, setText } from './dom.ts';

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

  /** `unseen` is spoken first: what the picture shows and the line does not say. */
  show([lead, rest = '']: Sentence, isPassing = false, unseen = ''): void {
    setText(this.lead, lead);
    setText(this.rest, rest);
    const speech = isPassing ? '' : words.sentences([unseen, lead, rest]);
    if (speech !== this.spoken) announce(speech);
    this.spoken = speech;
  }
}

import type { Replay } from '../../timeline/replay.ts';
import { words } from '../text/words.ts';
import { el, setText } from '../ui/dom.ts';

/** At speed, the lines of this many recent steps glow together instead of flickering. */
const BLURRED_STEPS = 64;

/** The lines of an algorithm, each with how often it has run. A line leads to its next run, and its count to its last. */
export class Pseudocode {
  readonly element = el('ol', { className: 'code', ariaLabel: words.explainer.pseudocode });
  private lines: { line: number; item: HTMLElement; count: HTMLElement }[] = [];

  constructor(private readonly goToRun: (line: number, direction: -1 | 1) => void) {}

  load(lines: readonly { line: number; code: string }[]): void {
    this.lines = lines.map(({ line, code }) => {
      const onclick = ({ shiftKey }: MouseEvent): void => this.goToRun(line, shiftKey ? -1 : 1);
      const text = el(
        'button',
        { type: 'button', title: words.explainer.nextRun, onclick },
        code.trimStart(),
      );
      text.style.setProperty('--indent', String(code.search(/\S/)));
      const count = el('button', {
        type: 'button',
        className: 'count',
        tabIndex: -1,
        onclick: () => this.goToRun(line, -1),
      });
      return { line, count, item: el('li', {}, text, count) };
    });
    this.element.replaceChildren(...this.lines.map(({ item }) => item));
  }

  update(replay: Replay, isBlur: boolean): void {
    const recent = Array.from({ length: isBlur ? BLURRED_STEPS : 1 }, (_, ago) => replay.recordAgo(ago).line);
    for (const { line, item, count } of this.lines) {
      const isLit = replay.step === 0 ? line === 0 : recent.includes(line);
      const className = isLit ? (isBlur ? 'is-busy' : 'is-lit') : '';
      if (item.className !== className) item.className = className;
      item.ariaCurrent = (replay.step === 0 ? line === 0 : line === recent[0]) ? 'step' : null;
      const runs = replay.runs(line);
      const times = words.number(runs);
      if (count.dataset.times === times) continue;
      count.dataset.times = times;
      count.hidden = runs === 0;
      count.title = count.ariaLabel = words.explainer.previousRun(times);
      setText(count, `${times} ×`);
    }
  }
}

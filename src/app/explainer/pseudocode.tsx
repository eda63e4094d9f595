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
      const count = el('span', { className: 'count', title: words.explainer.previousRun });
      const onclick = ({ shiftKey, target }: MouseEvent): void =>
        this.goToRun(line, shiftKey || target === count ? -1 : 1);
      const row = el(
        'button',
        { type: 'button', title: words.explainer.nextRun, onclick },
        el('span', {}, code.trimStart()),
        count,
      );
      row.style.setProperty('--indent', String(code.search(/\S/)));
      return { line, count, item: el('li', {}, row) };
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
      setText(count, runs === 0 ? '' : `${words.number(runs)} ×`);
    }
  }
}

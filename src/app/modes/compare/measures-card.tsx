import type { Measures } from '../../../analysis/measures.ts';
import { statisticsOfMaze } from '../../../analysis/statistics.ts';
import { statisticText } from '../../text/statistic-text.ts';
import { words } from '../../text/words.ts';
import { el } from '../../ui/dom.ts';

const SHOWN = ['loops', 'routeMoves', 'turns', 'decisions', 'meanCorridor', 'longestCorridor'] as const;
/** The last bar also holds all longer corridors. */
const BARS = 12;

/** The current maze in numbers. */
export class MeasuresCard {
  readonly element = el('section', 'measures');
  private shown: Measures | undefined;

  show(measures: Measures | undefined): void {
    if (measures === this.shown) return;
    this.shown = measures;
    this.element.replaceChildren(
      ...(measures ? [el('h2', {}, words.compare.thisMaze), listOf(measures), histogramOf(measures)] : []),
    );
  }
}

function listOf(measures: Measures): HTMLElement {
  const statistics = statisticsOfMaze(measures);
  const item = (name: keyof typeof statistics, count?: number): HTMLElement => {
    const value = statisticText(name, statistics[name]);
    const text = count === undefined ? value : `${words.number(count)} · ${value}`;
    return el('div', {}, el('dt', {}, words.compare.statistics[name]), el('dd', {}, text));
  };
  return el(
    'dl',
    {},
    item('deadEnds', measures.deadEnds),
    item('junctions', measures.junctions),
    ...SHOWN.map((name) => item(name)),
    el(
      'div',
      {},
      el('dt', {}, words.panel.labels.difficulty),
      el('dd', {}, measures.route?.difficulty.toFixed(1) ?? '–'),
    ),
  );
}

function histogramOf({ corridors }: Measures): HTMLElement {
  const counts = new Array<number>(BARS).fill(0);
  for (const [length, count] of corridors) counts[Math.min(length, BARS) - 1] += count;
  const bars = counts.map((count, i) => {
    const label = i === BARS - 1 ? `${BARS}+` : String(i + 1);
    const bar = el('span', 'bar');
    bar.style.height = `${Math.ceil((30 * count) / Math.max(1, ...counts))}px`;
    const about = words.compare.corridorsOf(label, count);
    return el('li', { title: about, ariaLabel: about }, bar, label);
  });
  return el(
    'figure',
    'histogram',
    el('figcaption', {}, words.compare.corridorLengths),
    el('ol', {}, ...bars),
  );
}

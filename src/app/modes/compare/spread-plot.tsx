import type { StatisticName } from '../../../analysis/statistics.ts';
import { statisticText } from '../../text/statistic-text.ts';
import { words } from '../../text/words.ts';
import { el } from '../../ui/dom.ts';

/** Between the two nearest of the sorted values. */
export function quantile(sorted: readonly number[], share: number): number {
  const at = share * (sorted.length - 1);
  const below = sorted[Math.floor(at)];
  return below + (sorted[Math.ceil(at)] - below) * (at % 1);
}

/** A row per runner on one scale from 0: a tick for each seed, a box over the middle half, and the median. */
export function spreadPlot(
  statistic: StatisticName,
  names: readonly string[],
  valuesByRunner: readonly number[][],
): HTMLElement {
  const highest = Math.max(...valuesByRunner.flat());
  const mark = (className: string, from: number, to = from): HTMLElement => {
    const element = el('span', className);
    element.style.left = `${(100 * from) / (highest || 1)}%`;
    element.style.width = `${(100 * (to - from)) / (highest || 1)}%`;
    return element;
  };
  const rows = valuesByRunner.flatMap((values, i) => {
    const sorted = values.toSorted((a, b) => a - b);
    const [least, low, median, high, most] = [0, 0.25, 0.5, 0.75, 1].map((share) => quantile(sorted, share));
    const strip = el('span', 'strip');
    if (values.length > 0) {
      const about = words.compare.range(
        statisticText(statistic, least),
        statisticText(statistic, most),
        values.length,
      );
      Object.assign(strip, { title: about, role: 'img', ariaLabel: about });
      strip.append(
        ...sorted.map((value) => mark('tick', value)),
        mark('box', low, high),
        mark('median', median),
      );
    }
    return [
      el('span', {}, names[i]),
      strip,
      el('strong', {}, statisticText(statistic, values.length > 0 ? median : undefined)),
    ];
  });
  const axis = el('span', 'axis', el('span', {}, '0'), el('span', {}, statisticText(statistic, highest)));
  return el('figure', 'spread', el('figcaption', {}, words.compare.statistics[statistic]), ...rows, axis);
}

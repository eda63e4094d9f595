import type { VNode } from 'preact';
import type { StatisticName } from '../../../analysis/statistics.ts';
import { statisticText } from '../../text/statistic-text.ts';
import { words } from '../../text/words.ts';

/** Interpolates the value below which this share of the sorted values lie. */
export function quantile(sorted: readonly number[], share: number): number {
  const at = share * (sorted.length - 1);
  const below = sorted[Math.floor(at)];
  return below + (sorted[Math.ceil(at)] - below) * (at % 1);
}

interface Props {
  readonly statistic: StatisticName;
  readonly names: readonly string[];
  readonly valuesByRunner: readonly number[][];
}

/** A row per runner on one scale from 0: a tick for each seed, a box over the middle half, and the median. */
export function SpreadPlot({ statistic, names, valuesByRunner }: Props): VNode {
  const highest = Math.max(...valuesByRunner.flat());
  const spell = (value: number | undefined): string => statisticText(statistic, value);
  const percent = (value: number): string => `${(100 * value) / (highest || 1)}%`;
  const mark = (name: string, from: number, to = from): VNode => (
    <span class={name} style={{ left: percent(from), width: percent(to - from) }} />
  );
  const rows = valuesByRunner.map((values, i) => {
    if (values.length === 0)
      return [<span>{names[i]}</span>, <span class="strip" />, <strong>{spell(undefined)}</strong>];
    const sorted = values.toSorted((a, b) => a - b);
    const [least, low, median, high, most] = [0, 0.25, 0.5, 0.75, 1].map((share) => quantile(sorted, share));
    const about = words.compare.range(spell(least), spell(most), values.length);
    const marks = [
      ...sorted.map((value) => mark('tick', value)),
      mark('box', low, high),
      mark('median', median),
    ];
    return [
      <span>{names[i]}</span>,
      <span class="strip" role="img" title={about} aria-label={about}>
        {marks}
      </span>,
      <strong>{spell(median)}</strong>,
    ];
  });
  return (
    <figure class="spread small">
      <figcaption>{words.compare.statistics[statistic]}</figcaption>
      {rows}
      <span class="axis">
        <span>0</span>
        <span>{spell(highest)}</span>
      </span>
    </figure>
  );
}

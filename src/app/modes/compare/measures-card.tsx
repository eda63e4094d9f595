import type { VNode } from 'preact';
import type { Measures } from '../../../analysis/measures.ts';
import { statisticsOfMaze } from '../../../analysis/statistics.ts';
import { statisticText } from '../../text/statistic-text.ts';
import { words } from '../../text/words.ts';

const SHOWN = ['loops', 'routeMoves', 'turns', 'decisions', 'meanCorridor', 'longestCorridor'] as const;
/** The last bar also holds all longer corridors. */
const BARS = 12;

export function MeasuresCard({ measures }: { measures: Measures }): VNode {
  const text = words.compare;
  const statistics = statisticsOfMaze(measures);
  const textOf = (name: keyof typeof statistics): string => statisticText(name, statistics[name]);
  const items = [
    ...(['deadEnds', 'junctions'] as const).map((name) => [
      text.statistics[name],
      `${words.number(measures[name])} · ${textOf(name)}`,
    ]),
    ...SHOWN.map((name) => [text.statistics[name], textOf(name)]),
    [words.panel.labels.difficulty, measures.route?.difficulty.toFixed(1) ?? '–'],
  ];
  const counts = new Array<number>(BARS).fill(0);
  for (const [length, count] of measures.corridors) counts[Math.min(length, BARS) - 1] += count;
  const bars = counts.map((count, i) => {
    const label = i === BARS - 1 ? `${BARS}+` : String(i + 1);
    return (
      <li title={text.corridorsOf(label, count)} aria-label={text.corridorsOf(label, count)}>
        <span class="bar" style={{ height: `${Math.ceil((30 * count) / Math.max(1, ...counts))}px` }} />
        {label}
      </li>
    );
  });
  return (
    <section class="measures">
      <h2>{text.thisMaze}</h2>
      <dl>
        {items.map(([name, value]) => (
          <div>
            <dt class="small">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <figure class="histogram small">
        <figcaption>{text.corridorLengths}</figcaption>
        <ol>{bars}</ol>
      </figure>
    </section>
  );
}

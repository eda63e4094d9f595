import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RecordedRun } from '../../../mouse/recorded-run.ts';
import { pointsOf } from '../../../mouse/score.ts';
import { words } from '../../text/words.ts';
import { Table } from '../../ui/table.tsx';

const LOG_LINES_SHOWN = 200;
const STATISTICS = ['distance', 'effectiveDistance', 'turns'] as const;
const TALLIES = ['current', 'best', 'total'] as const;

export function ScoreCard({ run, step }: { run: RecordedRun; step: number }): VNode {
  const text = words.mouse;
  const { score, logged } = run.steps[step];
  const log = useRef<HTMLElement>(null);
  useLayoutEffect(() => void log.current?.scrollTo(0, log.current.scrollHeight), [run, logged]);
  const first = Math.max(0, logged - LOG_LINES_SHOWN);
  return (
    <div class="explainer mouse-side">
      <h2>{run.header.name}</h2>
      <p class="about">{`${run.maze.title} · ${run.maze.width} × ${run.maze.height}`}</p>
      <p class="mouse-score" title={text.scoreRule}>
        {text.score} <strong>{pointsOf(score)}</strong>
        <span>
          {!score.best && [text.noBestRun, <br />]}
          {text.crashes(score.crashes)}
        </span>
      </p>
      <Table titles={['', ...TALLIES.map((name) => text.tallies[name])]}>
        {STATISTICS.map((statistic) => (
          <tr>
            <th scope="row">{text.statistics[statistic]}</th>
            {TALLIES.map((name) => (
              <td>{score[name]?.[statistic].toLocaleString(words.locale) ?? '–'}</td>
            ))}
          </tr>
        ))}
      </Table>
      <h3>{text.log}</h3>
      <section class="mouse-log" aria-label={text.log} tabIndex={0} ref={log}>
        {first > 0 && <p class="is-cut">{text.earlierLines(first)}</p>}
        {run.log.slice(first, logged).map(({ kind, text: line }, i) => (
          <p key={first + i} class={`is-${kind}`}>
            {kind === 'cut' ? text.cut(line === 'log') : kind === 'stray' ? text.stray(line) : line}
          </p>
        ))}
      </section>
    </div>
  );
}

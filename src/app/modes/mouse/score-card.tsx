import type { RecordedRun } from '../../../mouse/recorded-run.ts';
import { pointsOf } from '../../../mouse/score.ts';
import { words } from '../../text/words.ts';
import { el, setHidden, setText } from '../../ui/dom.ts';
import { text } from './words.ts';

const LOG_LINES_SHOWN = 200;
const STATISTICS = ['distance', 'effectiveDistance', 'turns'] as const;
const TALLIES = ['current', 'best', 'total'] as const;

/** The score and the mouse's log, at the current step. */
export class ScoreCard {
  private readonly title = el('h2');
  private readonly about = el('p', 'about');
  private readonly points = el('strong');
  private readonly crashes = el('span');
  private readonly cells = STATISTICS.map(() => TALLIES.map(() => el('td')));
  private readonly log = el('section', { className: 'mouse-log', ariaLabel: text.log, tabIndex: 0 });
  readonly element = el(
    'div',
    { className: 'explainer mouse-side', hidden: true },
    this.title,
    this.about,
    el('p', { className: 'mouse-score', title: text.scoreRule }, `${text.score} `, this.points, this.crashes),
    el(
      'table',
      {},
      el('tr', {}, el('td'), ...TALLIES.map((name) => el('th', { scope: 'col' }, text.tallies[name]))),
      ...STATISTICS.map((name, row) =>
        el('tr', {}, el('th', { scope: 'row' }, text.statistics[name]), ...this.cells[row]),
      ),
    ),
    el('h3', {}, text.log),
    this.log,
  );
  private shown: { run: RecordedRun; logged: number } | undefined;

  show(run: RecordedRun | undefined): void {
    setHidden(this.element, !run);
    if (!run) return;
    const { score, logged } = run.steps[run.replay.step];
    setText(this.title, run.header.name);
    setText(this.about, `${run.maze.title} · ${run.maze.width} × ${run.maze.height}`);
    setText(this.points, String(pointsOf(score)));
    setText(
      this.crashes,
      [!score.best && text.noBestRun, text.crashes(score.crashes)].filter(Boolean).join(' · '),
    );
    for (const [row, statistic] of STATISTICS.entries())
      for (const [column, name] of TALLIES.entries()) {
        const value = score[name]?.[statistic];
        setText(this.cells[row][column], value === undefined ? '–' : value.toLocaleString(words.locale));
      }
    if (this.shown?.run === run && this.shown.logged === logged) return;
    this.shown = { run, logged };
    const first = Math.max(0, logged - LOG_LINES_SHOWN);
    const lines = run.log
      .slice(first, logged)
      .map(({ kind, text: line }) =>
        el(
          'p',
          `is-${kind}`,
          kind === 'cut' ? text.cut(line === 'log') : kind === 'stray' ? text.stray(line) : line,
        ),
      );
    this.log.replaceChildren(first > 0 ? el('p', 'is-cut', text.earlierLines(first)) : '', ...lines);
    this.log.scrollTop = this.log.scrollHeight;
  }
}

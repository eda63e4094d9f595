import type { StatisticName, Statistics } from '../../../analysis/statistics.ts';
import { statisticText } from '../../text/statistic-text.ts';
import { words } from '../../text/words.ts';
import { el, setText } from '../../ui/dom.ts';

export interface Standing {
  readonly name: string;
  readonly statistics: Statistics;
  /** Its place, or why it has none. */
  readonly result: string;
  readonly hasWon: boolean;
}

/** The statistics of a race, one row per runner. */
export class RaceTable {
  private readonly head = el('tr');
  private readonly body = el('tbody');
  readonly element = el(
    'div',
    { className: 'race-table', tabIndex: 0, role: 'group', ariaLabel: words.compare.tableLabel },
    el('table', {}, el('thead', {}, this.head), this.body),
  );
  private layout = '';

  show(columns: readonly StatisticName[], standings: readonly Standing[]): void {
    const text = words.compare;
    const layout = `${columns} ${standings.length}`;
    if (layout !== this.layout) {
      this.layout = layout;
      const titles = [text.runner, ...columns.map((name) => text.statistics[name]), text.finish];
      this.head.replaceChildren(...titles.map((title) => el('th', { scope: 'col' }, title)));
      const row = (): HTMLElement =>
        el('tr', {}, el('th', { scope: 'row' }), ...titles.slice(1).map(() => el('td')));
      this.body.replaceChildren(...standings.map(row));
    }
    standings.forEach(({ name, statistics, result, hasWon }, i) => {
      const row = this.body.children[i];
      const texts = [name, ...columns.map((column) => statisticText(column, statistics[column])), result];
      for (const [column, content] of texts.entries()) setText(row.children[column], content);
      row.classList.toggle('has-won', hasWon);
    });
  }
}

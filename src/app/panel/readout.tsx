import { computed, signal } from '@preact/signals';
import { render, type VNode } from 'preact';
import { Measurer } from '../../analysis/background.ts';
import type { Maze } from '../../maze/maze.ts';
import type { SolveResult } from '../../timeline/recorder/job.ts';
import { isInHand } from '../document/hand.ts';
import { words } from '../text/words.ts';
import { el } from '../ui/dom.ts';
import { Revision } from '../ui/revision.ts';
import { Figures, mazeFigures, solverFigures } from './figures.tsx';

/** The figures stay this long after the dial was last touched. */
const LINGER_MS = 1500;

/** What the dials act on. Each is undefined while it is being computed. */
export interface Outcomes {
  maze(): Maze | undefined;
  verdict(): SolveResult | undefined;
}

export type Outcome = keyof Outcomes;

/** Shows, beside the row that is being changed, what that is doing to the maze or to its solver. */
export function addReadout(panel: HTMLElement, outcomes: Outcomes): void {
  const row = signal<HTMLElement | undefined>(undefined);
  let timer = 0;
  const leave = (): void => {
    if (isInHand.peek()) timer = window.setTimeout(leave, LINGER_MS);
    else row.value = undefined;
  };
  const follow = ({ target, type }: Event): void => {
    const touched = (target as Element).closest<HTMLElement>('[data-moves]');
    if (!(target as Element).matches(type === 'change' ? 'select' : '[type=range]')) return;
    row.value = touched ?? undefined;
    clearTimeout(timer);
    timer = window.setTimeout(leave, LINGER_MS);
  };
  for (const type of ['pointerdown', 'input', 'change', 'keydown']) panel.addEventListener(type, follow);

  const news = new Revision();
  const measurer = new Measurer(() => news.advance());
  const figures = computed(() => {
    // The words come with a later script than the panel's.
    const moves = (words.readout && row.value?.dataset.moves) as Outcome | undefined;
    const measures = news.follow(measurer).of(moves === 'maze' ? outcomes.maze() : undefined);
    const verdict = moves === 'verdict' && outcomes.verdict();
    return measures ? mazeFigures(measures) : verdict ? solverFigures(verdict) : undefined;
  });

  const Readout = (): VNode | undefined => {
    const box = row.value?.getBoundingClientRect();
    // The figures are read first, so that the measurer stops when no row wants them.
    if (!figures.value || !box?.width) return undefined;
    const style = { left: `${box.right}px`, top: `${box.top}px` };
    return (
      <div class="readout floating" style={style}>
        <Figures figures={figures.value} />
      </div>
    );
  };
  render(<Readout />, document.body.appendChild(el('div', { ariaHidden: 'true', className: 'readout-box' })));
}

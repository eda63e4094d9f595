import { type Cell, type Grid, NONE } from '../../../maze/grids/grid.ts';
import type { PlacedRecording } from '../../player/recordings.ts';
import { linesOf, textOf } from '../../text/algorithm-text.ts';
import { words } from '../../text/words.ts';
import { el } from '../../ui/dom.ts';
import { iconButton } from '../../ui/icons.tsx';

/** For each phase. A wanderer can pass a cell thousands of times. */
const MOST_LISTED = 60;

export interface Timeline {
  phases(): readonly PlacedRecording[];
  step(): number;
  jumpTo(step: number): void;
}

/** Lists the steps that touched one cell, and jumps to them. Its fields reach any cell without a pointer. */
export class CellSteps {
  private readonly fields = ['x', 'y'].map((ariaLabel) =>
    el('input', { type: 'number', min: '0', ariaLabel, oninput: () => this.list() }),
  );
  private readonly steps = el('div', 'steps');
  readonly element = el(
    'section',
    { className: 'cell-steps', hidden: true, ariaLabel: words.explainer.cellSteps },
    el(
      'div',
      'heading-row',
      el('h2', {}, words.explainer.cellSteps),
      ...this.fields,
      iconButton('close', words.close, () => this.close()),
    ),
    this.steps,
  );
  /** Undefined while it is closed. */
  cell: Cell | undefined;
  private grid: Grid | undefined;

  constructor(
    private readonly timeline: Timeline,
    private readonly onChange: () => void,
  ) {
    addEventListener('keydown', ({ key }) => key === 'Escape' && this.close());
  }

  /** It keeps to the side of the picture where the cell is not. */
  open(
    grid: Grid,
    cell: Cell,
    takesFocus: boolean,
    isOnRight = grid.center(cell).x < grid.extent.width / 2,
  ): void {
    this.grid = grid;
    [this.fields[0].valueAsNumber, this.fields[1].valueAsNumber] = [grid.column(cell), grid.row(cell)];
    this.element.hidden = false;
    this.element.classList.toggle('is-on-right', isOnRight);
    this.list();
    if (takesFocus) this.fields[0].select();
  }

  close(): void {
    if (this.element.hidden) return;
    if (this.element.contains(document.activeElement))
      document.querySelector<HTMLElement>('.stage canvas')?.focus();
    this.element.hidden = true;
    this.cell = this.grid = undefined;
    this.onChange();
  }

  /** Marks the step on show. */
  update(): void {
    if (this.element.hidden) return;
    for (const each of this.steps.querySelectorAll('button'))
      each.ariaCurrent = Number(each.value) === this.timeline.step() ? 'step' : null;
  }

  private list(): void {
    const [x, y] = this.fields.map(({ valueAsNumber }) => valueAsNumber);
    const cell = this.grid && Number.isInteger(x) && Number.isInteger(y) ? this.grid.cellAt(x, y) : NONE;
    this.cell = cell === NONE ? undefined : cell;
    const parts = cell === NONE ? [] : this.timeline.phases().flatMap((phase) => this.partsFor(phase, cell));
    const text = words.explainer;
    this.steps.replaceChildren(
      ...(parts.length > 0 ? parts : [el('p', {}, cell === NONE ? text.outside : text.untouched)]),
    );
    this.update();
    this.onChange();
  }

  private partsFor({ recording, offset }: PlacedRecording, cell: Cell): HTMLElement[] {
    const { replay } = recording;
    const all = [...(replay?.stepsTouching(cell) ?? [])];
    if (!replay || all.length === 0) return [];
    const passed = all.filter((step) => offset + step <= this.timeline.step()).length;
    const first = Math.max(0, Math.min(passed - MOST_LISTED / 2, all.length - MOST_LISTED));
    const lines = linesOf(recording);
    const buttons = all.slice(first, first + MOST_LISTED).map((step) => {
      const code = lines.find(({ line }) => line === replay.trace.record(step)?.line)?.code.trim() ?? '';
      const onclick = (): void => this.timeline.jumpTo(offset + step);
      return el(
        'button',
        { type: 'button', value: String(offset + step), onclick },
        el('strong', {}, words.number(offset + step)),
        ' ',
        el('span', {}, code),
      );
    });
    const leftOut =
      all.length > MOST_LISTED ? [el('p', {}, words.explainer.stepsLeftOut(all.length - MOST_LISTED))] : [];
    return [el('h3', {}, textOf(recording.job).name), ...buttons, ...leftOut];
  }
}

import type { Cell } from '../../../maze/grids/grid.ts';
import { fillsOf } from '../../../programs/drawing/display.ts';
import { type Color, css } from '../../../views/colors/color.ts';
import type { Palette } from '../../../views/colors/palette.ts';
import { outlineCell } from '../../../views/maze/marks.ts';
import type { Ink } from '../../../views/scene/ink.ts';
import { el } from '../../ui/dom.ts';
import type { ShownRun } from './shown-run.ts';
import { text } from './words.ts';

/** In CSS pixels. A smaller cell's name would cover its neighbors. */
const SMALLEST_NAMED = 12;

function colorsOf({ analysis: { drawn } }: ShownRun, palette: Palette): Map<string, Color> {
  const outlines = [
    palette.text,
    palette.crossroad,
    palette.start,
    palette.goal,
    palette.accent,
    palette.branch,
  ];
  const positions = drawn.filter(({ isPosition }) => isPosition);
  return new Map([
    ...[...fillsOf(drawn)].map(([name, fill]) => [name, palette.marks[fill]] as const),
    ...positions.map(({ name }, i) => [name, outlines[i % outlines.length]] as const),
  ]);
}

/** Outlines the cell that each position variable holds, with its name beside it. */
export function drawPositions(ink: Ink, run: ShownRun, palette: Palette): void {
  const { view } = ink;
  const colors = colorsOf(run, palette);
  const size = Math.round(12 * view.density);
  const taken: { x: number; y: number }[] = [];
  for (const { name, isPosition } of run.isAtEnd ? [] : run.analysis.drawn) {
    const [cell] = isPosition && !run.hidden.has(name) ? run.cellsOf(name) : [];
    if (cell === undefined) continue;
    const color = colors.get(name) ?? palette.text;
    outlineCell(ink, cell, color, 0.05);
    const { x, y } = view.centerOf(cell);
    const reach = view.scale / 2 + 0.7 * size;
    const isFree = (top: number): boolean =>
      taken.every((other) => Math.abs(other.y - top) >= 1.5 * size || Math.abs(other.x - x) > 6 * size);
    const top = [y - reach, y + reach, y - reach - 1.6 * size].find(isFree);
    if (top === undefined || view.cellSize < SMALLEST_NAMED) continue;
    taken.push({ x, y: top });
    ink.tag({ x, y: top }, name.trim(), size, color, palette.background);
  }
}

/** The legend: each variable that is drawn, as a button that hides it. */
export class DrawnVariables {
  readonly element = el('div', { className: 'drawn-variables', role: 'group', ariaLabel: text.drawn });
  private shown: readonly unknown[] = [];
  private run: ShownRun | undefined;

  constructor(
    private readonly toggle: (name: string) => void,
    private readonly point: (cells: readonly Cell[]) => void,
  ) {}

  show(run: ShownRun | undefined, palette: Palette): void {
    const { element } = this;
    const colors = run ? [...colorsOf(run, palette)] : [];
    if (this.shown[0] !== run?.analysis || this.shown[1] !== palette)
      element.replaceChildren(...colors.map(([name, color]) => this.buttonFor(name, color, run as ShownRun)));
    this.shown = [run?.analysis, palette];
    for (const [i, [name]] of colors.entries())
      element.children[i].ariaPressed = String(!run?.hidden.has(name));
    this.run = run;
  }

  private buttonFor(name: string, color: Color, { analysis }: ShownRun): HTMLElement {
    const isPosition = analysis.drawn.some((each) => each.name === name && each.isPosition);
    const swatch = el('span', `swatch is-${isPosition ? 'outline' : 'fill'}`);
    swatch.style.color = css(color);
    const handlers = {
      onclick: () => this.toggle(name),
      onpointerenter: () => this.point(this.run?.cellsOf(name) ?? []),
      onpointerleave: () => this.point([]),
    };
    return el('button', { type: 'button', title: text.showOrHide, ...handlers }, swatch, name.trim());
  }
}

import type { Cell } from '../../../maze/grids/grid.ts';
import { type Color, css } from '../../../views/colors/color.ts';
import type { Palette } from '../../../views/colors/palette.ts';
import { el } from '../../ui/dom.ts';
import { colorsOf } from './draw-positions.ts';
import type { ProgramRun } from './program-run.ts';
import { text } from './words.ts';

/** The legend: each variable that is drawn, as a button that hides it. */
export class DrawnVariables {
  readonly element = el('div', { className: 'drawn-variables', role: 'group', ariaLabel: text.drawn });
  private shown: readonly unknown[] = [];
  private run: ProgramRun | undefined;

  constructor(
    private readonly toggle: (name: string) => void,
    private readonly point: (cells: readonly Cell[]) => void,
  ) {}

  show(run: ProgramRun | undefined, palette: Palette): void {
    const { element } = this;
    const colors = run ? [...colorsOf(run.analysis.drawn, palette)] : [];
    if (this.shown[0] !== run?.analysis || this.shown[1] !== palette)
      element.replaceChildren(
        ...colors.map(([name, color]) => this.buttonFor(name, color, run as ProgramRun)),
      );
    this.shown = [run?.analysis, palette];
    for (const [i, [name]] of colors.entries())
      element.children[i].ariaPressed = String(!run?.hidden.has(name));
    this.run = run;
  }

  private buttonFor(name: string, color: Color, { analysis }: ProgramRun): HTMLElement {
    const [{ label, isPosition }] = analysis.drawn.filter((each) => each.name === name);
    const swatch = el('span', `swatch is-${isPosition ? 'outline' : 'fill'}`);
    swatch.style.color = css(color);
    const handlers = {
      onclick: () => this.toggle(name),
      onpointerenter: () => this.point(this.run?.cellsOf(name) ?? []),
      onpointerleave: () => this.point([]),
    };
    return el('button', { type: 'button', title: text.showOrHide, ...handlers }, swatch, label);
  }
}

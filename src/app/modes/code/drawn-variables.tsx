import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import type { Cell } from '../../../maze/grids/grid.ts';
import { SwatchView } from '../../explainer/legend.tsx';
import { words } from '../../text/words.ts';
import { Button } from '../../ui/buttons.tsx';
import { currentPalette } from '../../ui/theme.ts';
import { colorsOf } from './draw-positions.ts';
import type { Runs } from './runs.ts';

/** The legend: each variable that is drawn, as a button that hides it. */
export function DrawnVariables({ runs, pointed }: { runs: Runs; pointed: Signal<readonly Cell[]> }): VNode {
  const run = runs.shown.value;
  const { drawn = [] } = run?.analysis ?? {};
  const buttons = [...colorsOf(drawn, currentPalette())].map(([name, color]) => {
    const [{ label, isPosition }] = drawn.filter((each) => each.name === name);
    return (
      <Button
        class="row"
        title={words.code.showOrHide}
        aria-pressed={!run?.hidden.has(name)}
        onClick={() => runs.toggle(name)}
        onPointerEnter={() => (pointed.value = run?.cellsOf(name) ?? [])}
        onPointerLeave={() => (pointed.value = [])}
      >
        <SwatchView swatch={[isPosition ? 'outline' : 'fill', color]} />
        {label}
      </Button>
    );
  });
  return (
    <div class="drawn-variables" role="group" aria-label={words.code.drawn}>
      {buttons}
    </div>
  );
}

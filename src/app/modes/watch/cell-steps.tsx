import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Cell, type Grid, NONE } from '../../../maze/grids/grid.ts';
import type { Player } from '../../player/player.ts';
import { type PlacedRun, placeRuns } from '../../player/run.ts';
import { linesOf } from '../../text/algorithm-text.ts';
import { words } from '../../text/words.ts';
import { Button } from '../../ui/buttons.tsx';
import { classes } from '../../ui/dom.ts';
import { IconButton } from '../../ui/icons.tsx';
import type { PageStage } from '../page-stage.ts';

/** The most steps that are listed for each run. A wanderer can pass a cell thousands of times. */
const MOST_LISTED = 60;

export interface ListedCell {
  readonly grid: Grid;
  /** The cell is undefined while the fields name none in the grid. */
  readonly cell: Cell | undefined;
  /** The fields' text, once they have been typed in. */
  readonly typed?: readonly string[];
  /** The cell is in the left half of the picture, so the list keeps to the right. */
  readonly isOnLeft: boolean;
  readonly takesFocus?: boolean;
}

interface Props {
  readonly player: Player;
  readonly stage: PageStage;
  readonly listed: Signal<ListedCell | undefined>;
}

/** Lists the steps that touched one cell, and jumps to them. The list's fields reach any cell without a pointer. */
export const CellSteps = (props: Props): VNode | undefined =>
  props.listed.value && <OpenList {...props} {...props.listed.value} />;

function OpenList({
  player,
  stage,
  listed,
  grid,
  cell,
  typed,
  isOnLeft,
  takesFocus,
}: Props & ListedCell): VNode {
  const [box, firstField] = [useRef<HTMLElement>(null), useRef<HTMLInputElement>(null)];
  const close = (): void => {
    if (box.current?.contains(document.activeElement)) stage.focus();
    listed.value = undefined;
  };
  useLayoutEffect(() => void (takesFocus && firstField.current?.select()), [listed.value]);
  useLayoutEffect(() => {
    const onKey = ({ key }: KeyboardEvent): void => void (key === 'Escape' && close());
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  const fields = typed ?? grid.placeOf(cell ?? 0).map(String);
  const type = (axis: number, value: string): void => {
    const named = grid.cellOf(fields.with(axis, value).map(Number.parseFloat));
    listed.value = {
      grid,
      isOnLeft,
      cell: named === NONE ? undefined : named,
      typed: fields.with(axis, value),
    };
  };
  const runs = useMemo(
    () =>
      cell === undefined
        ? []
        : placeRuns(player.playlist.peek()?.runs ?? []).flatMap(
            (run) => stepsAt(cell, run, player.step.peek()) ?? [],
          ),
    [listed.value],
  );
  const text = words.explainer;
  return (
    <section
      class={classes('cell-steps floating is-quiet', isOnLeft && 'is-on-right')}
      aria-label={text.cellSteps}
      ref={box}
    >
      <div class="heading-row row">
        <h2>{text.cellSteps}</h2>
        {['x', 'y', 'z'].slice(0, fields.length).map((name, axis) => (
          <input
            type="number"
            min={0}
            aria-label={name}
            value={fields[axis]}
            ref={axis === 0 ? firstField : undefined}
            onInput={({ currentTarget }) => type(axis, currentTarget.value)}
          />
        ))}
        <IconButton icon="close" label={words.close} onClick={close} />
      </div>
      <div class="steps">
        {runs.length === 0 && <p>{cell === undefined ? text.outside : text.untouched}</p>}
        {runs.map(({ name, steps, leftOut }) => (
          <>
            <h3>{name}</h3>
            {steps.map(({ step, code }) => (
              <Button
                class="row"
                value={step}
                aria-current={step === player.narration.value?.step ? 'step' : undefined}
                onClick={() => player.jumpTo(step)}
              >
                <strong>{words.number(step)}</strong> <span>{code}</span>
              </Button>
            ))}
            {leftOut > 0 && <p>{text.stepsLeftOut(leftOut)}</p>}
          </>
        ))}
      </div>
    </section>
  );
}

/** The steps of one run that touched a cell, around the step `now` of the timeline. */
function stepsAt(cell: Cell, { run: { name, recording }, offset }: PlacedRun, now: number) {
  const { replay } = recording;
  const all = replay?.stepsTouching(cell) ?? [];
  if (!replay || all.length === 0) return undefined;
  const passed = all.filter((step) => offset + step <= now).length;
  const first = Math.max(0, Math.min(passed - MOST_LISTED / 2, all.length - MOST_LISTED));
  const lines = linesOf(recording);
  const steps = all.slice(first, first + MOST_LISTED).map((step) => ({
    step: offset + step,
    code: lines.find(({ line }) => line === replay.trace.record(step)?.line)?.code.trim(),
  }));
  return { name, steps, leftOut: all.length - steps.length };
}

import type { ReadonlySignal } from '@preact/signals';
import type { TargetedKeyboardEvent, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Candidate } from '../../../../algorithms/common/display.ts';
import type { Fork } from '../../../../analysis/steering.ts';
import type { Cell } from '../../../../maze/grids/grid.ts';
import type { Replay } from '../../../../timeline/replay.ts';
import { words } from '../../../text/words.ts';
import { ActionLink, Button } from '../../../ui/buttons.tsx';
import { nameOf } from './naming.ts';

/** More candidates than this are chosen in the picture. */
const MOST_BUTTONS = 64;
/** More buttons than this may need scrolling, so their number is given. */
const MOST_IN_SIGHT = 3;
const MOST_FORBIDDEN = 3;

/** The run that the player is paused in, and the key of the link that holds its steered steps. */
export interface Steered {
  readonly replay: Replay;
  readonly key: 'picks' | 'turns';
  readonly fork: Fork | undefined;
  /** The user's choice that has just been taken, or comes next, as its step in the run. */
  readonly ownStep: number | undefined;
}

interface Steering {
  readonly now: ReadonlySignal<Steered | undefined>;
  take(candidate: Candidate): unknown;
  takeBack(): void;
  /** The stage takes the focus where the next step has no choice. */
  readonly stage: { focus(): void };
  point(cells: readonly Cell[]): void;
}

/** The buttons are one stop for the Tab key, and the arrows go from one to the next. */
function moveFocus(event: TargetedKeyboardEvent<HTMLElement>): void {
  const { previousElementSibling: ArrowLeft, nextElementSibling: ArrowRight } = event.currentTarget;
  const next = { ArrowLeft, ArrowRight }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  (next as HTMLElement | null)?.focus();
}

/** A button for each candidate of the next step, beside the sentence. */
export function ChooseNext({ steerer }: { steerer: Steering }): VNode | null {
  const { replay, fork, ownStep } = steerer.now.value ?? {};
  const [row, hadFocus] = [useRef<HTMLDivElement>(null), useRef(false)];
  // The buttons are new at each step, and someone who steers by keyboard stays among them.
  useLayoutEffect(() => {
    if (hadFocus.current) (row.current?.querySelector('button') ?? steerer.stage).focus();
    hadFocus.current = false;
    return () => steerer.point([]);
  }, [fork]);
  if (!replay || (!fork && ownStep === undefined)) return null;

  const { allowed = [], choice } = fork ?? {};
  // The page opens at step 0, which must not be a wall of buttons.
  if (allowed.length > MOST_BUTTONS && replay.step === 0) return null;
  const forbidden = choice?.candidates.slice(0, MOST_BUTTONS).filter((each) => !allowed.includes(each)) ?? [];
  const buttons = [...allowed.slice(0, MOST_BUTTONS), ...forbidden.slice(0, MOST_FORBIDDEN)].map(
    (candidate, i) => {
      const point = (): void =>
        steerer.point([
          candidate.cell,
          ...(choice?.of === 'walls' ? [candidate.from ?? candidate.cell] : []),
        ]);
      return (
        <Button
          class={allowed.includes(candidate) ? '' : 'is-forbidden'}
          onClick={({ detail }) => {
            hadFocus.current = detail === 0;
            steerer.take(candidate);
          }}
          tabIndex={i === 0 ? 0 : -1}
          onKeyDown={moveFocus}
          onPointerEnter={point}
          onFocus={point}
          onPointerLeave={() => steerer.point([])}
          onBlur={() => steerer.point([])}
        >
          {choice && nameOf(replay, choice, candidate)}
        </Button>
      );
    },
  );
  const text = words.steer;
  return (
    <div class="choose-next">
      <p>
        {fork && <span aria-hidden="true">{text.chooseNext}</span>}
        {allowed.length > MOST_IN_SIGHT && <span>{text.orInPicture(words.number(allowed.length))}</span>}
        {ownStep !== undefined && <ActionLink label={text.takeBack} run={() => steerer.takeBack()} />}
      </p>
      {fork && (
        <div role="group" aria-label={text.chooseNext} ref={row}>
          {buttons}
        </div>
      )}
    </div>
  );
}

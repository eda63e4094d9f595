import { useComputed } from '@preact/signals';
import type { TargetedPointerEvent, VNode } from 'preact';
import { keyOf, type Phase, phaseIndexAt, startOf } from '../../timeline/clock/phases.ts';
import { words } from '../text/words.ts';
import { Button } from '../ui/buttons.tsx';
import { classes } from '../ui/dom.ts';
import { isTouchOnly } from '../ui/media.ts';
import type { Player } from './player.ts';
import type { ProfiledPhase } from './run.ts';

/** A short phase still gets this much of an even share of the bar, so that it can be scrubbed. */
const SMALLEST_SHARE = 0.7;
/** The height of a curve's lowest point, as a share of the bar's height. */
const LOWEST = 0.14;

interface Props {
  readonly player: Player;
  readonly phases: readonly ProfiledPhase[];
}

/** A native slider for keys and screen readers, over a bar with a segment for each phase. */
export function Timeline({ player }: Pick<Props, 'player'>): VNode {
  const { phases = [] } = player.playlist.value ?? {};
  return (
    <div class="timeline" aria-busy={phases.some(({ isComplete }) => !isComplete)}>
      <Slider player={player} phases={phases} />
      <div class="segments">
        {phases.map((_, index) => (
          <Segment player={player} phases={phases} index={index} />
        ))}
      </div>
      <Thumb player={player} phases={phases} />
    </div>
  );
}

function Slider({ player, phases }: Props): VNode {
  const seek = (step: number): void => player.jumpTo(Math.min(step, player.length.value));
  // The bar is not linear in steps, so the pointer is followed here and not by the slider.
  const follow = ({ clientX, currentTarget }: TargetedPointerEvent<HTMLInputElement>): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    if (player.isScrubbing) seek(stepAtShare(phases, (clientX - left) / width));
  };
  const press = (event: TargetedPointerEvent<HTMLInputElement>): void => {
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
    player.isScrubbing = true;
    follow(event);
  };
  const release = (): void => {
    player.isScrubbing = false;
    player.pause();
  };
  return (
    <input
      type="range"
      aria-label={words.timeline}
      min={0}
      max={player.length.value}
      value={player.step.value}
      onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      onPointerDown={press}
      onPointerMove={follow}
      onLostPointerCapture={release}
      onMouseDown={(event) => event.preventDefault()}
      onTouchStart={(event) => event.preventDefault()}
    />
  );
}

function Segment({ player, phases, index }: Props & { index: number }): VNode {
  const phase = phases[index];
  const {
    label = words.phases[phase.name],
    profile: { curve = [], ticks = [], steered = [], caption = '' } = {},
  } = phase;
  const corners = curve.map(
    (height, at) => `${(100 * at) / (curve.length - 1)}% ${100 * (1 - LOWEST) * (1 - height)}%`,
  );
  const isCurrent = useComputed(
    () => index === phaseIndexAt(player.playlist.value?.phases ?? [], player.step.value),
  );
  return (
    <div
      class={classes('segment', isCurrent.value && 'is-current')}
      style={{ width: `${100 * sharesOf(phases)[index]}%` }}
    >
      <div
        class="rail"
        style={{ clipPath: curve.length > 0 ? `polygon(0 100%, ${corners.join()}, 100% 100%)` : '' }}
      >
        <div class="recorded" style={{ transform: `scaleX(${shareOf(phase, phase.length)})` }} />
        <Played player={player} phases={phases} index={index} />
      </div>
      <div class="ticks">
        {ticks.map((at) => (
          <i style={{ left: `${100 * at}%` }} />
        ))}
        {steered.map((step) => (
          <Button
            class="steered"
            aria-label={words.steeredAt(startOf(phases, index) + step)}
            title={words.steeredAt(startOf(phases, index) + step)}
            style={{ left: `${100 * shareOf(phase, step)}%` }}
            onClick={() => player.jumpTo(startOf(phases, index) + step)}
          />
        ))}
      </div>
      <div class="phase-name">
        {/* The name is too small for a finger. */}
        {index === 0 || isTouchOnly.value ? (
          <b>{label}</b>
        ) : (
          <Button onClick={() => player.goTo({ phase: keyOf(phase), fraction: 0 })}>{label}</Button>
        )}
        <span title={caption}>{caption}</span>
      </div>
    </div>
  );
}

// The played part is a view of its own, so that a step does not draw the curves and ticks again.

const Played = ({ player, phases, index }: Props & { index: number }): VNode => (
  <div class="played" style={{ transform: `scaleX(${playedShare(phases, index, player.step.value)})` }} />
);

function Thumb({ player, phases }: Props): VNode {
  const at = sharesOf(phases).reduce(
    (sum, share, i) => sum + share * playedShare(phases, i, player.step.value),
    0,
  );
  return <div class="thumb" style={{ transform: `translateX(${100 * at}%)` }} />;
}

const shareOf = ({ expectedLength }: Phase, steps: number): number =>
  Math.min(1, Math.max(0, steps / Math.max(1, expectedLength)));

const playedShare = (phases: readonly Phase[], index: number, step: number): number =>
  shareOf(phases[index], step - startOf(phases, index));

/** The share of the bar's width that each phase has. */
function sharesOf(phases: readonly Phase[]): number[] {
  const total = phases.reduce((sum, { expectedLength }) => sum + expectedLength + 1, 0);
  const least = SMALLEST_SHARE / phases.length;
  const extras = phases.map(({ expectedLength }) => Math.max(0, (expectedLength + 1) / total - least));
  const allExtras = extras.reduce((sum, extra) => sum + extra, 0);
  return extras.map((extra) => least + ((1 - SMALLEST_SHARE) * extra) / allExtras);
}

function stepAtShare(phases: readonly Phase[], shareOfBar: number): number {
  let rest = Math.max(0, shareOfBar);
  for (const [i, share] of sharesOf(phases).entries()) {
    if (rest <= share) return startOf(phases, i) + Math.round((rest / share) * phases[i].expectedLength);
    rest -= share;
  }
  return Number.POSITIVE_INFINITY;
}

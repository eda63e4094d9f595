import type { VNode } from 'preact';
import { words } from '../text/words.ts';
import { IconButton } from '../ui/icons.tsx';
import { runKey } from '../ui/keys.ts';
import type { Player } from './player.ts';
import { Timeline } from './timeline.tsx';

interface Props {
  readonly player: Player;
  /** The labels of the buttons for the notable step before and after. Without labels there are no such buttons. */
  readonly notable?: readonly [before: string, after: string];
}

const togglePlay = (player: Player): void => (player.direction.value === 0 ? player.play() : player.pause());
const toggleReverse = (player: Player): void =>
  player.direction.value < 0 ? player.pause() : player.play(-1);

export function PlayButton({ player }: Props): VNode {
  const icon = player.direction.value === 0 ? 'play' : 'pause';
  return (
    <IconButton
      icon={icon}
      label={words[icon]}
      keys={words.spaceKey}
      class="is-primary"
      onClick={() => togglePlay(player)}
    />
  );
}

export const Transport = ({ player, notable }: Props): VNode => (
  <div class="transport">
    <div class="transport-buttons">
      <IconButton
        icon="toStart"
        label={words.toStart}
        keys="Home"
        class="to-start"
        onClick={() => player.jumpTo(0)}
      />
      <IconButton
        icon="reverse"
        label={words.reverse}
        keys="R"
        class="reverse"
        aria-pressed={player.direction.value < 0}
        onClick={() => toggleReverse(player)}
      />
      {notable && (
        <IconButton icon="leapBack" label={notable[0]} keys="," onClick={() => player.jumpToNotable(-1)} />
      )}
      <IconButton icon="stepBack" label={words.stepBack} keys="←" onClick={() => player.stepBy(-1)} />
      <PlayButton player={player} />
      <IconButton icon="stepForward" label={words.stepForward} keys="→" onClick={() => player.stepBy(1)} />
      {notable && (
        <IconButton icon="leapForward" label={notable[1]} keys="." onClick={() => player.jumpToNotable(1)} />
      )}
      <IconButton icon="toEnd" label={words.toEnd} keys="End" onClick={() => player.jumpTo('end')} />
    </div>
    <Timeline key={player} player={player} />
    <StepCounter player={player} />
  </div>
);

/** The counter is as wide as it will get, so that the timeline does not shift as digits are added. */
function StepCounter({ player }: Props): VNode {
  const total = words.number(player.length.value);
  return (
    <span class="step-counter" style={{ '--digits': 2 * total.length + 1 }}>
      {`${words.number(player.step.value)} / ${total}`}
    </span>
  );
}

/** Handles the keys that drive any player. Returns false for other keys. */
export function onTransportKey(player: Player, event: KeyboardEvent): boolean {
  const leap = Math.max(10, Math.round(player.length.value / 50));
  const stride = event.shiftKey ? leap : 1;
  return runKey(event, {
    ' ': () => togglePlay(player),
    r: () => toggleReverse(player),
    ArrowLeft: () => player.stepBy(-stride),
    ArrowRight: () => player.stepBy(stride),
    PageUp: () => player.stepBy(-leap),
    PageDown: () => player.stepBy(leap),
    Home: () => player.jumpTo(0),
    End: () => player.jumpTo('end'),
    '[': () => player.jumpToBoundary(-1),
    ']': () => player.jumpToBoundary(1),
  });
}

import type { Player } from '../playback/player.ts';
import type { Pacing } from './presenter.ts';
import { wantsStillness } from './theme.ts';

/** A long seek is spread over frames, so that the page keeps answering. */
const SEEK_MS_PER_FRAME = 24;

export function pacingOf(player: Player, seconds: number, isScrubbing: boolean): Pacing {
  const deadline = performance.now() + SEEK_MS_PER_FRAME;
  const playing = player.direction === 0 ? 0 : player.stepsPerSecond;
  return {
    seconds,
    stepsPerSecond: player.isWaiting ? Number.POSITIVE_INFINITY : playing,
    glides: !isScrubbing && !player.isWaiting && !wantsStillness(),
    isScrubbing,
    hasTime: () => performance.now() < deadline,
  };
}

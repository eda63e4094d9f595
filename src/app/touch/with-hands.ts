import type { Point } from '../../maze/grids/grid.ts';
import type { View } from '../../views/scene/view.ts';
import type { Tool } from '../stage/gestures.ts';
import type { Hands } from './hands.ts';

/** A mode's tool, with hands in front of it. A thin wall goes to the hands first, and a whole cell to the tool. */
export function withHands(hands: Hands, tool: Tool | undefined): Tool {
  const isClaimed = (point: Point, view: View): boolean =>
    hands.maze?.kind === 'blocks' && tool?.claims?.(point, view) === true;
  return {
    hover(point, view) {
      hands.hover(point && !isClaimed(point, view) ? point : undefined, view);
      tool?.hover(point, view);
    },
    press(point, view, isTouch) {
      if (!hands.press(point, view, isTouch)) return false;
      tool?.hover(undefined, view);
      return true;
    },
    drag: (point, view) => hands.drag(point, view),
    followsLatestOnly: true,
    release: (isCancelled) => hands.release(isCancelled),
    tap: (point, view) =>
      (!isClaimed(point, view) && hands.tap(point, view)) || tool?.tap?.(point, view) === true,
    inspect: (point, view) => tool?.inspect?.(point, view),
  };
}

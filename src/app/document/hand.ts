import { signal } from '@preact/signals';

/** Whether a slider or one of the maze's ends is being dragged. Until it is let go, only whole pictures are shown. */
export const isInHand = signal(false);

/** Call when a drag begins. It ends when the pointer comes up, wherever that is. */
export function takeInHand(): void {
  const drag = new AbortController();
  isInHand.value = true;
  const letGo = (): void => {
    drag.abort();
    isInHand.value = false;
  };
  for (const type of ['pointerup', 'pointercancel', 'blur'])
    addEventListener(type, letGo, { signal: drag.signal });
}

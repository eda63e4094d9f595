// A figure fetches this script only if it has edits, is editable, or has a solid to turn.
import { effect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Gestures } from '../app/stage/gestures.ts';
import type { Stage } from '../app/stage/stage.ts';
import { touch as english } from '../app/text/en/touch.ts';
import { words } from '../app/text/words.ts';
import { touch as chinese } from '../app/text/zh/touch.ts';
import styles from '../app/touch/handles.css?inline';
import { Handles } from '../app/touch/handles.tsx';
import type { Hands } from '../app/touch/hands.ts';
import { withHands } from '../app/touch/with-hands.ts';
import { Button } from '../app/ui/buttons.tsx';

export { Hands } from '../app/touch/hands.ts';
export { applyEdits } from '../maze/edits.ts';

interface Props {
  /** Without hands, the pointer can only turn a solid. */
  readonly hands: Hands | undefined;
  readonly stage: Stage;
  /** Undefined while there are no edits to clear. */
  readonly clear: (() => void) | undefined;
}

/** Gives a figure's canvas to the hands, and adds their buttons. */
export function Editor({ hands, stage, clear }: Props): VNode | undefined {
  words.touch = words.locale.startsWith('zh') ? chinese : english;
  useLayoutEffect(() => {
    const listening = new AbortController();
    const host = {
      tool: hands && withHands(hands, undefined),
      sharesScrolling: true,
      redraw: () => stage.redraw(),
      viewAt: () => stage.views.peek()[0],
    };
    let canvas: Element | null = null;
    // A figure gets its canvas when it is first seen.
    const stop = effect(() => {
      if (stage.views.value.length === 0 || canvas) return;
      canvas = stage.element.firstElementChild;
      new Gestures(canvas as HTMLCanvasElement, host, listening.signal);
    });
    return () => [stop(), listening.abort()];
  }, [hands]);
  return (
    hands && (
      <>
        <style>{styles}</style>
        <Handles hands={hands} stage={stage} click={(cell) => hands.toggle({ cell })} />
        {clear && (
          <div class="edits-line">
            <Button onClick={clear}>{words.touch.clear}</Button>
          </div>
        )}
      </>
    )
  );
}

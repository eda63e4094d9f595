import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { words } from '../text/words.ts';

interface Props {
  readonly first: VNode;
  /** The pages of each pair that lie open together, from 0. */
  readonly spreads: readonly (readonly number[])[];
  draw(spread: number, turning: AbortSignal): Promise<VNode>;
}

/** Leafs through a PDF's pages. Each pair is drawn when it is turned to. */
export function Pager({ first, spreads, draw }: Props): VNode {
  const [spread, sheet] = [useSignal(0), useSignal(first)];
  useLayoutEffect(() => {
    const turning = new AbortController();
    const drawn =
      spread.value === 0
        ? Promise.resolve(first)
        : draw(spread.value, turning.signal).catch(() => <p>{words.exporting.noPreview}</p>);
    void drawn.then((image) => {
      if (!turning.signal.aborted) sheet.value = image;
    });
    return () => turning.abort();
  }, [spread.value]);
  const caption = words.exporting.pageNumbers(spreads[spread.value].map((index) => index + 1).join('–'));
  return (
    <div class="pager">
      <div>{sheet.value}</div>
      <input
        type="range"
        min={0}
        max={spreads.length - 1}
        value={spread.value}
        aria-label={words.exporting.leaf}
        aria-valuetext={caption}
        onInput={({ currentTarget }) => (spread.value = currentTarget.valueAsNumber)}
      />
      <span>{caption}</span>
    </div>
  );
}

import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Sentence } from '../../algorithms/text/types.ts';
import { words } from '../text/words.ts';

const SMALLEST_TYPE_PX = 11;
/** A sentence is spoken once it has stood this long, so that a drag along the timeline speaks only its last. */
const PAUSE_MS = 250;

interface Props {
  readonly sentence?: Sentence;
  /** Keeps a screen reader from speaking a sentence that is about to change again. */
  readonly isSilent?: boolean;
  /** What the picture shows and the line does not say. A screen reader speaks it first. */
  readonly unseen?: string;
}

/** The line under the maze, which screen readers speak too. */
export function SentenceLine({ sentence: [lead, rest = ''] = [''], isSilent, unseen = '' }: Props): VNode {
  const line = useRef<HTMLParagraphElement>(null);
  const spoken = useSignal('');
  const speech = isSilent ? '' : words.sentences([unseen, lead, rest]);
  const fit = (): void => void (line.current && shrinkToFit(line.current));
  useLayoutEffect(fit, [lead, rest]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(fit);
    if (line.current) observer.observe(line.current);
    void document.fonts.ready.then(fit);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      spoken.value = speech;
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [speech]);
  return (
    <>
      <p class="sentence" role="region" aria-label={words.thisStep} ref={line}>
        <strong>{lead}</strong> <span>{rest}</span>
      </p>
      <p class="unseen" aria-live="polite" aria-atomic>
        <span key={spoken.value}>{spoken.value}</span>
      </p>
    </>
  );
}

/** The line keeps its height so that the maze stays put. A sentence that is too long for it is set smaller. */
function shrinkToFit(line: HTMLElement): void {
  line.style.fontSize = '';
  let size = Number.parseFloat(getComputedStyle(line).fontSize);
  // Letters reach a little past their line, which is no overflow.
  while (line.scrollHeight > line.clientHeight + size / 8 && size > SMALLEST_TYPE_PX) {
    size *= 0.95;
    line.style.fontSize = `${size}px`;
  }
}

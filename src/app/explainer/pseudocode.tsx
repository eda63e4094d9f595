import type { VNode } from 'preact';
import type { Presenter } from '../../views/scene/presenter.ts';
import { linesOf } from '../text/algorithm-text.ts';
import { words } from '../text/words.ts';
import { Button } from '../ui/buttons.tsx';

/** At speed, the lines of this many recent steps glow together instead of flickering. */
const BLURRED_STEPS = 64;

export type GoToRun = (line: number, direction: -1 | 1) => void;

interface Props {
  readonly presenter: Presenter;
  /** While steps are too quick to read, the counts are left out. */
  readonly isBlur: boolean;
  readonly goToRun: GoToRun;
}

/**
 * The lines of an algorithm, each with how often it has run. A line leads to its next run, and its count to its last.
 * Lines become buttons once the run has begun and is slow enough to read, so that the page opens with few controls.
 */
export function Pseudocode({ presenter: { recording, replay }, isBlur, goToRun }: Props): VNode {
  const recent =
    replay.step === 0
      ? [0]
      : Array.from({ length: isBlur ? BLURRED_STEPS : 1 }, (_, ago) => replay.recordAgo(ago).line);
  const rows = linesOf(recording).map(({ line, code }) => {
    const runs = isBlur ? 0 : replay.runs(line);
    const go = ({ shiftKey, target }: MouseEvent): void =>
      goToRun(line, shiftKey || (target as Element).matches('.count') ? -1 : 1);
    const indent = { '--indent': code.search(/\S/) };
    const parts = [
      <span>{code.trimStart()}</span>,
      <span class="count" title={words.explainer.previousRun}>
        {runs > 0 && `${words.number(runs)} ×`}
      </span>,
    ];
    return (
      <li
        class={recent.includes(line) ? (isBlur ? 'is-busy' : 'is-lit') : ''}
        aria-current={line === recent[0] ? 'step' : undefined}
      >
        {isBlur || replay.step === 0 ? (
          // biome-ignore lint/a11y: a pause or a step makes this a button, which the keys can reach.
          <div class="code-line" style={indent} onClick={go}>
            {parts}
          </div>
        ) : (
          <Button class="code-line" title={words.explainer.nextRun} style={indent} onClick={go}>
            {parts}
          </Button>
        )}
      </li>
    );
  });
  return (
    <ol class="code is-quiet" aria-label={words.explainer.pseudocode}>
      {rows}
    </ol>
  );
}

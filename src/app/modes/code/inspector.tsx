import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Player } from '../../player/player.ts';
import { words } from '../../text/words.ts';
import { ProgramRun } from './program-run.ts';

const MOST_CALLS = 40;
/** The most output that is shown before the run's last step. Laying out more at every step would slow the playing. */
const LONGEST_OUTPUT = 6000;

/** Lines that draw a maze, which wrapping would spoil. */
const DRAWING = /((?:^(?!.*(?:[a-z]{2}|\d,)).{30,}\n){3,})/m;

export function Inspector({ player }: { player: Player }): VNode {
  const text = words.code;
  const told = player.narration.value?.run;
  const run = told instanceof ProgramRun ? told : undefined;
  const { depth = 0, output = '' } = run ?? {};
  const calls = [
    ...(run?.calls(MOST_CALLS) ?? []),
    ...(depth > MOST_CALLS ? [text.moreCalls(depth - MOST_CALLS)] : []),
  ];
  const shownOutput =
    run?.isAtEnd || output.length <= LONGEST_OUTPUT ? output : `…${output.slice(-LONGEST_OUTPUT)}`;
  const outputBox = useRef<HTMLElement>(null);
  useLayoutEffect(() => void outputBox.current?.scrollTo(0, outputBox.current.scrollHeight), [shownOutput]);
  const variableBox = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [box, changed] = [
      variableBox.current,
      variableBox.current?.querySelector<HTMLElement>('.has-changed'),
    ];
    // `scrollIntoView` would move the page around the box too.
    if (box && changed)
      box.scrollTop = Math.min(
        changed.offsetTop,
        Math.max(box.scrollTop, changed.offsetTop + changed.offsetHeight - box.clientHeight),
      );
  });
  return (
    <div
      class={run?.analysis.variables.some(({ scope }) => scope !== '') ? 'inspector has-calls' : 'inspector'}
    >
      <h2>
        {text.calls}
        <span>{depth > 0 && ` · ${words.number(depth)}`}</span>
      </h2>
      <section aria-label={text.calls} tabIndex={0}>
        <ol>
          {calls.map((call) => (
            <li>{call}</li>
          ))}
        </ol>
      </section>
      <h2>{text.variables}</h2>
      <section aria-label={text.variables} tabIndex={0} ref={variableBox}>
        <ul>
          {run?.variables().map(({ name, value, hasChanged }) => (
            <li class={hasChanged ? 'has-changed' : ''} title={value}>
              <strong>{name}</strong> {value}
            </li>
          ))}
        </ul>
      </section>
      <h2>{text.output}</h2>
      <section aria-label={text.output} tabIndex={0} ref={outputBox}>
        <pre>
          {shownOutput
            .split(DRAWING)
            .map((part, at) => (at % 2 === 1 ? <span class="drawing">{part}</span> : part || undefined))}
        </pre>
      </section>
    </div>
  );
}

import { createModel, useModel } from '@preact/signals';
import type { TargetedEvent, VNode } from 'preact';
import type { Recorder } from '../../timeline/recorder.ts';
import { holding } from '../ui/dom.ts';
import { Miniature, type Subject } from './miniature.ts';

interface Props {
  readonly recorder: Recorder;
  readonly subject: Subject;
  readonly title: string;
  readonly line: string;
  /** Why the card's choice cannot be used just now. */
  readonly warning?: string;
  /** With an address the card is a link, and otherwise a button. */
  readonly href?: string;
  readonly isCurrent?: boolean;
  onClick(): void;
}

/** A miniature with a title and a line about it. The miniature plays while the card is pointed at or has the keys. */
export function Card({ recorder, subject, title, line, warning, href, isCurrent, onClick }: Props): VNode {
  // A model gathers the effects that are made in it, and ends them with the card.
  const miniature = useModel(
    createModel(() => {
      const made = new Miniature(recorder, () => subject);
      return { get: () => made };
    }),
  ).get();
  const common = {
    class: 'gallery-card',
    onClick,
    onPointerEnter: () => miniature.play(),
    onPointerLeave: () => miniature.rest(),
    onFocus: ({ currentTarget }: TargetedEvent<HTMLElement>) =>
      currentTarget.matches(':focus-visible') && miniature.play(),
    onBlur: () => miniature.rest(),
    children: [
      <div class="miniature" aria-hidden="true" ref={holding(miniature.stage.element)} />,
      <strong>{title}</strong>,
      ' ',
      warning ? <em>{warning}</em> : <span>{line}</span>,
    ],
  };
  return href ? (
    <a href={href} {...common} />
  ) : (
    <button type="button" aria-current={isCurrent || undefined} autofocus={isCurrent} {...common} />
  );
}

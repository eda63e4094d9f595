import type { VNode } from 'preact';
import { type Action, ActionLink } from '../ui/buttons.tsx';

/** A line over the maze, for as long as it is true: progress, or why there is nothing to see. */
export const Notice = ({ text, action }: { text: string | undefined; action?: Action }): VNode => (
  <p class="notice floating" hidden={!text}>
    <span>{text}</span>
    {action && <ActionLink {...action} />}
  </p>
);

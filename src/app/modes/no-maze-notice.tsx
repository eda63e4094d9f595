import type { VNode } from 'preact';
import { Notice } from '../stage/notice.tsx';
import type { CurrentMaze } from './current-maze.ts';

/** Says why there is no finished maze, while there is none. */
export const NoMazeNotice = ({ current }: { current: CurrentMaze }): VNode => (
  <Notice text={current.whyNone} action={current.wayOut} />
);

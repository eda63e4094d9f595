import type { VNode } from 'preact';
import { Notice } from '../stage/notice.tsx';
import type { CurrentMaze } from './current-maze.ts';

export const NoMazeNotice = ({ current }: { current: CurrentMaze }): VNode => (
  <Notice text={current.whyNone} action={current.wayOut} />
);

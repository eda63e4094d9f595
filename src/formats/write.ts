import { ABSENT, type Maze } from '../maze/maze.ts';
import { type Message, message, refuse } from '../messages/message.ts';
import { writeJson } from './json.ts';
import { writeBlockText, writeWallArt } from './text/write-text.ts';

export interface Format {
  readonly extension: string;
  readonly mediaType: string;
  /** What a file of this format would not hold. It throws if the format cannot hold the maze at all. */
  losses(maze: Maze): Message[];
  write(maze: Maze): string;
}

const text: Format = {
  extension: 'txt',
  mediaType: 'text/plain',
  losses(maze) {
    if (maze.shape !== 'square') refuse('textNeedsSquares');
    const has = {
      costs: maze.costs?.some((cost) => cost > 1),
      outline: maze.ground.includes(ABSENT),
      diagonal: maze.diagonal,
      title: maze.title !== '',
      goalAtStart: maze.goals.includes(maze.start),
    };
    const lost = (Object.keys(has) as (keyof typeof has)[]).filter((name) => has[name]);
    return lost.length > 0 ? [message('leftOut', lost)] : [];
  },
  write: (maze) => (maze.kind === 'blocks' ? writeBlockText(maze) : writeWallArt(maze)),
};

const json: Format = { extension: 'json', mediaType: 'application/json', losses: () => [], write: writeJson };

export const FORMATS = { json, text };
export type FormatName = keyof typeof FORMATS;
export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];

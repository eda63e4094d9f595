import { shortestWay } from '../maze/distances.ts';
import { createGrid } from '../maze/grids/create-grid.ts';
import type { Maze } from '../maze/maze.ts';
import { type Message, message, refuse } from '../messages/message.ts';
import { writeArray, writeCsv } from './blocks/block-array.ts';
import { blockCount } from './blocks/level.ts';
import type { ExportOptionName, ExportOptions } from './common/export-options.ts';
import { noticesAmong } from './common/reading.ts';
import { writeJson } from './json/own-file.ts';
import { type Feature, lossesOf } from './losses.ts';
import { writeMouseText, writeNum } from './micromouse/write.ts';
import { checkSvg, writeSvg } from './print/svg.ts';
import { writeBlockText, writeWallArt } from './text/write-text.ts';
import { writeTmj, writeTmx } from './tiled/write.ts';

export interface Format {
  readonly extension: string;
  readonly mediaType: string;
  /** The options that the format reads. */
  readonly options: readonly ExportOptionName[];
  /** Lists what a file would not hold. Throws an InputError, before any work is done, if there can be no such file. */
  check(maze: Maze, options: ExportOptions, booklet?: { count: number; stars?: number }): Message[];
}

export interface TextFormat extends Format {
  write(maze: Maze, options: ExportOptions): string;
}

const NOT_PLAIN: readonly Feature[] = ['costs', 'rooms', 'outline', 'diagonal', 'title'];

function checkSquare(maze: Maze, lacking: readonly Feature[]): Message[] {
  if (maze.grid.descriptor.isSpace) refuse('cannotHoldSpace');
  if (!maze.grid.descriptor.isSquareLattice) refuse('needsSquares');
  if (maze.grid.bridges) refuse('cannotHoldCrossings');
  return lossesOf(maze, lacking);
}

function checkBlocks(maze: Maze, { corridor }: ExportOptions, lacking: readonly Feature[]): Message[] {
  const losses = checkSquare(maze, lacking);
  createGrid('square', blockCount(maze, maze.width, corridor), blockCount(maze, maze.height, corridor));
  return losses;
}

const tiledMap: Pick<Format, 'options' | 'check'> = {
  options: ['corridor'],
  check: (maze, options) => checkBlocks(maze, options, ['diagonal', 'title']),
};

function checkMouse(maze: Maze, lacking: Feature): Message[] {
  if (maze.kind === 'blocks') refuse('needsThinWalls');
  return checkSquare(maze, [...NOT_PLAIN, 'openings', lacking]);
}

/** What a drawing would fail to show. */
export const checkDrawing = (maze: Maze, { route, answers, ink, background }: ExportOptions): Message[] =>
  noticesAmong(
    (route || answers) && shortestWay(maze, maze.start).length === 0 && message('noRouteToDraw'),
    ink === background && message('inkUnseen'),
  );

const plain = { mediaType: 'text/plain', options: [] };
const data = { mediaType: 'application/json', options: [] };
const blockArray: Pick<Format, 'options' | 'check'> = {
  options: ['corridor', 'marks', 'details'],
  check(maze, options) {
    const lacking = NOT_PLAIN.filter(
      (feature) => !options.details || (feature !== 'costs' && feature !== 'rooms'),
    );
    return checkBlocks(maze, options, [
      ...lacking,
      options.marks || options.details ? 'goalAtStart' : 'innerEnds',
    ]);
  },
};

/** The formats that are text. Where two share an extension, the extension stands for the first. */
export const TEXT_FORMATS = {
  json: { ...data, extension: 'json', check: () => [], write: writeJson },
  text: {
    ...plain,
    extension: 'txt',
    check: (maze) => checkSquare(maze, [...NOT_PLAIN, 'goalAtStart']),
    write: (maze) => (maze.kind === 'blocks' ? writeBlockText(maze) : writeWallArt(maze)),
  },
  svg: {
    extension: 'svg',
    mediaType: 'image/svg+xml',
    options: ['route', 'walls', 'size', 'ink', 'background', 'title'],
    check(maze, options) {
      checkSvg(maze);
      return checkDrawing(maze, options);
    },
    write: writeSvg,
  },
  csv: { ...blockArray, extension: 'csv', mediaType: 'text/csv', write: writeCsv },
  array: { ...data, ...blockArray, extension: 'json', write: writeArray },
  tiled: { ...data, extension: 'tmj', ...tiledMap, write: writeTmj },
  tmx: { ...data, extension: 'tmx', mediaType: 'application/xml', ...tiledMap, write: writeTmx },
  micromouse: {
    ...plain,
    extension: 'maze',
    check: (maze) => checkMouse(maze, 'goalAtStart'),
    write: writeMouseText,
  },
  num: { ...plain, extension: 'num', check: (maze) => checkMouse(maze, 'mouseEnds'), write: writeNum },
} satisfies Record<string, TextFormat>;

export type TextFormatName = keyof typeof TEXT_FORMATS;
export const TEXT_FORMAT_NAMES = Object.keys(TEXT_FORMATS) as TextFormatName[];

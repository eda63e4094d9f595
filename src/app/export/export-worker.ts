import { zipSync } from 'fflate';
import { exportFile, FORMATS } from '../../formats/export.ts';
import { TILESET_FILE } from '../../formats/tiled/write.ts';
import { Maze } from '../../maze/maze.ts';
import { writingMessages as english } from '../../messages/en-writing.ts';
import { writingMessages as chinese } from '../../messages/zh-writing.ts';
import { type Caller, serve } from '../../workers/server.ts';
import { pagesFor, puzzlesFor } from './booklets.ts';
import { readFont } from './fonts.ts';
import { letter } from './lettering.ts';
import { previewOf } from './previews.ts';
import type { ExportRequest } from './request.ts';

/** The share of an export's progress bar that generating its mazes takes. */
const SHARE_OF_MAZES = 0.7;

serve(async (request: ExportRequest, { send }: Caller<number>): Promise<Blob> => {
  const { format, booklet, options } = request;
  const maze = Maze.from(request.maze);
  const captions = { en: english, zh: chinese }[request.language];
  if (request.spread !== undefined) return previewOf(maze, request, captions);

  const pages = format === 'pdf' ? pagesFor(maze, request).count : 1;
  const puzzleAt = puzzlesFor(maze, request);
  const puzzles = Array.from({ length: booklet.count }, (_, index) => {
    send((SHARE_OF_MAZES * index) / booklet.count);
    return puzzleAt(index);
  });
  const onPage = (done: number): void => send(SHARE_OF_MAZES + ((1 - SHARE_OF_MAZES) * done) / pages);
  const bytes = await exportFile(format, puzzles, options, { captions, readFont, lettering: letter, onPage });
  if (format !== 'tiled') return new Blob([new Uint8Array(bytes)], { type: FORMATS[format].mediaType });
  const { writeTileset } = await import('../../formats/tiled/tileset.ts');
  const files = {
    [request.name.replace(/tmj$/, 'tmx')]: await exportFile('tmx', [{ maze }], options, { captions }),
    [request.name]: bytes,
    [TILESET_FILE]: writeTileset(),
  };
  return new Blob([new Uint8Array(zipSync(files))], { type: 'application/zip' });
});

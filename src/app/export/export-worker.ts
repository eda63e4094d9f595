import { zipSync } from 'fflate';
import { bookletOf } from '../../formats/booklet.ts';
import { exportFile, FORMATS } from '../../formats/export.ts';
import { pageCount } from '../../formats/print/pages.ts';
import { TILESET_FILE } from '../../formats/tiled/write.ts';
import { Maze } from '../../maze/maze.ts';
import { fileMessages as english } from '../../messages/en-files.ts';
import { fileMessages as chinese } from '../../messages/zh-files.ts';
import { type Caller, serve } from '../../workers/server.ts';
import { letter } from './lettering.ts';
import { previewOf } from './previews.ts';
import type { ExportRequest } from './request.ts';

serve(async (request: ExportRequest, { send }: Caller<number>): Promise<Blob> => {
  const { format, recipe, count, options } = request;
  const maze = Maze.from(request.maze);
  const captions = { en: english, zh: chinese }[request.language];
  if (request.isPreview) return previewOf(maze, request, captions);

  const pages = pageCount(count, options);
  const onPage = (done: number): void => send(done / pages);
  const bytes = await exportFile(format, bookletOf(maze, recipe, count), options, {
    captions,
    lettering: letter,
    onPage,
  });
  if (format !== 'tiled') return new Blob([new Uint8Array(bytes)], { type: FORMATS[format].mediaType });
  const { writeTileset } = await import('../../formats/tiled/tileset.ts');
  const files = {
    [request.name.replace(/tmj$/, 'tmx')]: await exportFile('tmx', [{ maze }], options, { captions }),
    [request.name]: bytes,
    [TILESET_FILE]: writeTileset(),
  };
  return new Blob([new Uint8Array(zipSync(files))], { type: 'application/zip' });
});

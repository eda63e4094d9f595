import { pickOptions } from '../../algorithms/common/options.ts';
import { EXPORT_OPTIONS } from '../../formats/common/export-options.ts';
import { FORMATS, type FormatName } from '../../formats/export.ts';
import { pageCount } from '../../formats/print/pages.ts';
import { pngSize } from '../../formats/print/png-size.ts';
import { type CallOptions, callOnce } from '../../workers/client.ts';
import { language } from '../document/language.ts';
import { recipeOf } from '../document/settings.ts';
import { say, words } from '../text/words.ts';
import { el } from '../ui/dom.ts';
import { download, fileName } from '../ui/download.ts';
import type { Choices } from './choices.ts';
import type { Kind, Subject } from './kind.ts';
import type { ExportRequest } from './request.ts';

/** A format that the command line has too. It is written in a worker. */
export function fileKind({ settings, isOwn, maze, stem }: Subject, format: FormatName): Kind {
  const { options, extension, check } = FORMATS[format];
  const recipe = isOwn ? undefined : recipeOf(settings);
  const isBooklet = format === 'pdf' && recipe !== undefined;
  const work = (choices: Choices, isPreview: boolean, call: CallOptions<number>): Promise<Blob> => {
    const worker = new Worker(new URL('./export-worker.ts', import.meta.url), { type: 'module' });
    const request: ExportRequest = {
      format,
      maze: maze.toData(),
      recipe,
      language,
      isPreview,
      name: fileName(stem, extension),
      count: choices.count,
      options: pickOptions(EXPORT_OPTIONS, choices),
    };
    return callOnce(worker, request, call);
  };
  const nameOf = ({ count, route }: Choices): string => {
    const ending =
      { array: '-blocks', tiled: '-tiled' }[String(format)] ??
      (count > 1 ? `-booklet-of-${count}` : route ? '-solved' : '');
    return fileName(stem + ending, format === 'tiled' ? 'zip' : extension);
  };
  const sizeOf = (choices: Choices): string | undefined => {
    if (format === 'pdf') return words.exporting.pages(pageCount(choices.count, choices));
    return format === 'png' ? words.exporting.pixels(pngSize(maze, choices.size)) : undefined;
  };

  return {
    choices: isBooklet ? ['count', ...options] : options.filter((name) => name !== 'perPage'),
    check(choices) {
      const warnings = check(maze, choices, choices.count).map(say);
      return { summary: [nameOf(choices), sizeOf(choices)].filter(Boolean).join(' · '), warnings };
    },
    async preview(choices, signal) {
      const file = await work(choices, true, { signal });
      if (file.size === 0) return el('p', {}, words.exporting.noPreview);
      return file.type.startsWith('image/') ? imageOf(file) : el('pre', { tabIndex: 0 }, await file.text());
    },
    async run(choices, signal, onProgress) {
      download(nameOf(choices), await work(choices, false, { signal, onNews: onProgress }));
      return words.exporting.done(nameOf(choices));
    },
  };
}

export async function imageOf(file: Blob): Promise<HTMLImageElement> {
  const image = el('img', { src: URL.createObjectURL(file), alt: words.exporting.preview });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

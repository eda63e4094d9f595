import type { VNode } from 'preact';
import { pickOptions } from '../../algorithms/common/options.ts';
import { recipeOf } from '../../algorithms/recipe.ts';
import { BOOK_PRESETS, BOOKLET_OPTIONS } from '../../formats/booklet.ts';
import { EXPORT_OPTIONS } from '../../formats/common/export-options.ts';
import { FORMATS, type FormatName } from '../../formats/export.ts';
import { pngSize } from '../../formats/print/png-size.ts';
import { type CallOptions, callOnce } from '../../workers/client.ts';
import { language } from '../document/language.ts';
import { say, words } from '../text/words.ts';
import { el, holding } from '../ui/dom.ts';
import { download, fileName } from '../ui/download.ts';
import { largestFor, pagesFor, spreadsOf } from './booklets.ts';
import type { ChoiceName, Choices } from './choices.ts';
import type { Kind, Subject } from './kind.ts';
import { Pager } from './pager.tsx';
import type { ExportRequest } from './request.ts';

const BOOK_CHOICES: readonly ChoiceName[] = [
  'count',
  'first',
  'last',
  'pageSize',
  'gutter',
  'perPage',
  'answersPerPage',
  'title',
  'walls',
  'seeds',
];

/** Exports in a format that the command line has too. The file is written in a worker. */
export function fileKind({ settings, isOwn, maze, stem }: Subject, kind: FormatName | 'book'): Kind {
  const isBook = kind === 'book';
  const format = isBook ? 'pdf' : kind;
  const { options, extension, check } = FORMATS[format];
  // A tweaked maze is no longer what its recipe gives.
  const isOneOff = isOwn || settings.edits !== '' || settings.picks !== '';
  const recipe = isOneOff && !isBook ? undefined : recipeOf(settings);
  const orderOf = (choices: Choices) => ({
    recipe,
    booklet: { ...pickOptions(BOOKLET_OPTIONS, choices), isBook },
    options: {
      ...pickOptions(EXPORT_OPTIONS, choices),
      ...(isBook && { paper: choices.pageSize, answers: true }),
    },
  });
  const work = (choices: Choices, spread: number | undefined, call: CallOptions<number>): Promise<Blob> => {
    const worker = new Worker(new URL('./export-worker.ts', import.meta.url), { type: 'module' });
    const request: ExportRequest = {
      ...orderOf(choices),
      format,
      maze: maze.toData(),
      language,
      spread,
      name: fileName(stem, extension),
    };
    return callOnce(worker, request, call);
  };
  const nameOf = ({ count, route }: Choices): string => {
    if (isBook) return fileName(`maze-book-${settings.seed}-of-${count}`, extension);
    const ending =
      { array: '-blocks', tiled: '-tiled' }[String(format)] ??
      (count > 1 ? `-booklet-of-${count}` : route ? '-solved' : '');
    return fileName(stem + ending, format === 'tiled' ? 'zip' : extension);
  };
  const sizeOf = (choices: Choices): string | undefined => {
    if (format === 'pdf') return words.exporting.pages(pagesFor(maze, orderOf(choices)).count);
    return format === 'png' ? words.exporting.pixels(pngSize(maze, choices.size)) : undefined;
  };
  const pdfChoices: readonly ChoiceName[] = recipe
    ? ['count', 'paper', 'perPage', 'answers', 'seeds', 'title', 'walls', 'route', 'ink']
    : ['paper', 'answers', 'title', 'walls', 'route', 'ink'];

  return {
    choices: isBook ? BOOK_CHOICES : format === 'pdf' ? pdfChoices : options,
    presets: isBook ? BOOK_PRESETS : undefined,
    check(choices) {
      const order = orderOf(choices);
      const { maze: largest, stars } = largestFor(maze, order);
      // A book's mazes are still blank, and so seem to have no route.
      const notices = check(largest, order.options, { count: choices.count, stars }).filter(
        ({ key }) => !isBook || key !== 'noRouteToDraw',
      );
      // An outline raises a book's sizes, so the fields do not tell them.
      const isRaised = isBook && settings.mask && !largest.grid.descriptor.hasRings;
      return {
        summary: [nameOf(choices), sizeOf(choices), isRaised && words.exporting.upTo(largest)]
          .filter(Boolean)
          .join(' · '),
        warnings: notices.map(say),
      };
    },
    async preview(choices, signal) {
      const file = await work(choices, 0, { signal });
      if (file.size === 0) return <p>{words.exporting.noPreview}</p>;
      if (!file.type.startsWith('image/')) return <pre tabIndex={0}>{await file.text()}</pre>;
      const order = orderOf(choices);
      const spreads = format === 'pdf' ? spreadsOf(pagesFor(maze, order).count, order) : [];
      const image = await imageOf(file);
      if (spreads.length < 2) return image;
      const draw = async (spread: number, turning: AbortSignal): Promise<VNode> =>
        imageOf(await work(choices, spread, { signal: turning }));
      return <Pager key={file} first={image} spreads={spreads} draw={draw} />;
    },
    async run(choices, signal, onProgress) {
      download(nameOf(choices), await work(choices, undefined, { signal, onNews: onProgress }));
      return words.exporting.done(nameOf(choices));
    },
  };
}

export async function imageOf(file: Blob): Promise<VNode> {
  const image = el('img', { src: URL.createObjectURL(file), alt: words.exporting.preview });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return <div class="picture" ref={holding(image)} />;
}

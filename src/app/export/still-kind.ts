import { closedWithMaze, withEmbeddedMaze } from '../../formats/pictures/embedded.ts';
import { MOST_CANVAS_PIXELS } from '../../formats/pictures/header.ts';
import { pngOf } from '../stage/png.ts';
import { words } from '../text/words.ts';
import { download, fileName } from '../ui/download.ts';
import type { Choices } from './choices.ts';
import { imageOf } from './file-kind.tsx';
import type { Kind, Subject } from './kind.ts';
import { svgOf } from './shown-svg.ts';

/** The picture as the page shows it. Like a picture for print, it carries its maze. */
export function stillKind({ snapshot, step, settings, stem, maze }: Subject, format: 'png' | 'svg'): Kind {
  const name = fileName(step === undefined ? `${stem}-${settings.mode}` : `${stem}-step-${step}`, format);
  const { width, height } = snapshot(1).size;
  // Some browsers would make a larger canvas blank.
  const largest = Math.max(1, Math.floor(Math.sqrt(MOST_CANVAS_PIXELS / (width * height))));
  const factorOf = ({ enlargement }: Choices): number => Math.min(enlargement, largest);
  const fileOf = async (factor: number): Promise<Blob> => {
    const shot = snapshot(factor);
    if (format === 'svg')
      return new Blob([closedWithMaze(svgOf(shot.panes, shot.palette, shot.size), maze)], {
        type: 'image/svg+xml',
      });
    const png = new Uint8Array(await (await pngOf(shot)).arrayBuffer());
    return new Blob([withEmbeddedMaze(png, maze) as Uint8Array<ArrayBuffer>], { type: 'image/png' });
  };
  return {
    choices: format === 'png' ? ['enlargement'] : [],
    check: (choices) => ({
      summary: `${name} · ${words.exporting.pixels({ width: factorOf(choices) * width, height: factorOf(choices) * height })}`,
    }),
    preview: async () => imageOf(await fileOf(1)),
    async run(choices) {
      download(name, await fileOf(factorOf(choices)));
      return words.exporting.done(name);
    },
  };
}

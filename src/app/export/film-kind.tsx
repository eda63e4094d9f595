import { refuse } from '../../messages/message.ts';
import { words } from '../text/words.ts';
import { holding } from '../ui/dom.ts';
import { download, fileName } from '../ui/download.ts';
import { wantsStillness } from '../ui/media.ts';
import type { Choices } from './choices.ts';
import { Film, type FilmPlan, type Frames } from './film.ts';
import type { FilmRuns } from './film-runs.ts';
import type { Kind, Progress, Subject } from './kind.ts';

/** A GIF's delays are whole hundredths of a second. */
const FRAMES_PER_SECOND = { video: 30, gif: 20 };
/** The most pixels that all frames of a GIF may have together. More would take minutes and be too heavy for a slide. */
const MOST_GIF_PIXELS = 600e6;
/** A larger maze is previewed by one frame, because drawing each takes too long. */
const MOST_CELLS_PLAYED = 4000;

export function filmKind(
  { settings, isOwn, maze, stem, ownRun }: Subject,
  runs: FilmRuns,
  type: 'video' | 'gif',
): Kind {
  const planOf = ({ frame, seconds, sentence }: Choices): FilmPlan => {
    const [width, height] = frame.split('x').map(Number);
    return { width, height, seconds, framesPerSecond: FRAMES_PER_SECOND[type], showsSentence: sentence };
  };
  const filmOf = async (choices: Choices, plan: FilmPlan): Promise<Film> =>
    new Film(await runs.playlist(choices.phases), plan, settings);
  const nameOf = async (choices: Choices): Promise<string> => {
    const { generator, solver } = settings;
    const shown = { both: `${generator}-${solver}`, generate: generator, solve: solver }[
      isOwn ? 'solve' : choices.phases
    ];
    const extension =
      type === 'gif' ? type : (await (await import('./video.ts')).chooseVideo(planOf(choices))).extension;
    return fileName(ownRun ? stem : `${stem}-${shown}`, extension);
  };

  return {
    choices: [...(isOwn ? [] : ['phases' as const]), 'seconds', 'frame', 'sentence'],
    async check(choices) {
      const { width, height, seconds, framesPerSecond } = planOf(choices);
      const longest = Math.floor(MOST_GIF_PIXELS / (width * height * framesPerSecond));
      if (type === 'gif' && seconds > longest) refuse('gifTooLarge', longest);
      return {
        summary: `${await nameOf(choices)} · ${words.exporting.frames(seconds * framesPerSecond)}`,
        warnings: settings.mode === 'compare' ? [words.exporting.notTheRace] : [],
      };
    },
    async preview(choices, signal) {
      const film = await filmOf(choices, { ...planOf(choices), width: 960, height: 540 });
      signal.throwIfAborted();
      if (maze.cellCount > MOST_CELLS_PLAYED || wantsStillness()) film.draw(Math.round(film.frameCount / 3));
      else loop(film, signal);
      return (
        <div
          class="picture"
          ref={holding(Object.assign(film.canvas, { role: 'img', ariaLabel: words.exporting.preview }))}
        />
      );
    },
    async run(choices, signal, onProgress) {
      const film = await filmOf(choices, planOf(choices));
      const { encode } = type === 'gif' ? await import('./gif.ts') : await import('./video.ts');
      const [name, file] = [await nameOf(choices), await encode(film, framesOf(film, signal, onProgress))];
      signal.throwIfAborted();
      download(name, file);
      return words.exporting.done(name);
    },
  };
}

function loop(film: Film, signal: AbortSignal): void {
  const began = performance.now();
  let shown = -1;
  const show = (): void => {
    if (signal.aborted) return;
    const frame =
      Math.floor(((performance.now() - began) / 1000) * film.plan.framesPerSecond) % film.frameCount;
    if (frame !== shown) film.draw(frame);
    shown = frame;
    requestAnimationFrame(show);
  };
  show();
}

async function* framesOf(film: Film, signal: AbortSignal, onProgress: Progress): Frames {
  // Timers crawl in a hidden tab; messages do not.
  const { port1, port2 } = new MessageChannel();
  for (let frame = 0; frame < film.frameCount; frame++) {
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(undefined);
    });
    signal.throwIfAborted();
    film.draw(frame);
    onProgress(frame / film.frameCount);
    yield frame;
  }
}

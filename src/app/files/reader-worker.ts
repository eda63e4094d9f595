import { packMaze } from '../../formats/packed.ts';
import { pixelsOf } from '../../formats/pictures/decode-in-browser.ts';
import { readPixels } from '../../formats/pictures/read-pixels.ts';
import { readAnyMaze } from '../../formats/read.ts';
import { AmbiguousError, type Hints, type Reading } from '../../formats/reading.ts';
import type { MazeData } from '../../maze/maze.ts';
import { InputError, type Message } from '../../messages/message.ts';
import { serveErrand } from '../errands.ts';

export interface ReadRequest {
  readonly content: string | Uint8Array | ImageBitmap;
  /** Every plausible reading, even where one is clearly the likeliest. */
  readonly wantsChoices: boolean;
}

export interface Candidate extends Omit<Reading, 'maze'> {
  readonly maze: MazeData;
  /** The page keeps every maze packed, and a large one would stall it. */
  readonly packed: string;
}

/** With a question, the user has to choose among the candidates. */
export interface ReadResult {
  readonly candidates: readonly Candidate[];
  readonly question?: Message;
}

serveErrand(async ({ content, wantsChoices }: ReadRequest): Promise<ReadResult> => {
  const source = content instanceof ImageBitmap ? pixelsOf(content) : content;
  const read = (hints: Hints): Candidate => {
    const reading =
      typeof source === 'string' || source instanceof Uint8Array
        ? readAnyMaze(source, hints)
        : readPixels(source, hints);
    return { ...reading, maze: reading.maze.toData(), packed: packMaze(reading.maze) };
  };
  const readEach = (choices: readonly Hints[]): Candidate[] =>
    choices.flatMap((hints) => {
      try {
        return [read(hints)];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return error instanceof AmbiguousError ? readEach(error.choices) : [];
      }
    });
  try {
    const likeliest = read({});
    return { candidates: [likeliest, ...readEach((wantsChoices && likeliest.alternatives) || [])] };
  } catch (error) {
    const candidates = error instanceof AmbiguousError ? readEach(error.choices) : [];
    if (!(error instanceof AmbiguousError) || candidates.length === 0) throw error;
    return { candidates, question: error.reason };
  }
});

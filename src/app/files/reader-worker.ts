import { AmbiguousError, type Hints, type Reading } from '../../formats/common/reading.ts';
import { packMaze } from '../../formats/json/packed.ts';
import { pixelsOf } from '../../formats/pictures/decode-in-browser.ts';
import { readPixels } from '../../formats/pictures/read-pixels.ts';
import { readAnyMaze } from '../../formats/read.ts';
import type { MazeData } from '../../maze/maze.ts';
import { InputError, type Message } from '../../messages/message.ts';
import { serve } from '../../workers/server.ts';

export type Content = string | Uint8Array | ImageBitmap;

export interface ReadRequest {
  readonly content: Content;
  readonly hints: Hints;
}

export interface ReadResult extends Omit<Reading, 'maze'> {
  readonly maze: MazeData;
  /** The worker packs the maze, since packing a large one would stall the page. */
  readonly packed: string;
  /** The hints that gave this maze. */
  readonly hints: Hints;
  /** An ambiguous file has a question. This result is then its first reading, and `alternatives` has them all. */
  readonly question?: Message;
}

serve(({ content, hints }: ReadRequest): ReadResult => {
  const source = content instanceof ImageBitmap ? pixelsOf(content) : content;
  const read = (tried: Hints): ReadResult => {
    try {
      const reading =
        typeof source === 'string' || source instanceof Uint8Array
          ? readAnyMaze(source, tried)
          : readPixels(source, tried);
      return { ...reading, maze: reading.maze.toData(), packed: packMaze(reading.maze), hints: tried };
    } catch (error) {
      if (!(error instanceof AmbiguousError)) throw error;
      for (const choice of error.choices) {
        try {
          return { ...read(choice), question: error.reason, alternatives: error.choices };
        } catch (fault) {
          if (!(fault instanceof InputError)) throw fault;
        }
      }
      throw error;
    }
  };
  return read(hints);
});

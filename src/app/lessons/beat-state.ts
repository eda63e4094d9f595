import { packText } from '../../formats/json/packed.ts';
import { readLink } from '../document/link.ts';
import { OwnMaze } from '../document/own-maze.ts';
import type { DocumentState } from '../document/state.ts';
import type { Beat } from './lesson-file.ts';

/** The document's state as a beat sets it. Throws if the beat's maze is damaged. */
export function stateOf({ keys, playsTo, program, task }: Beat): DocumentState {
  const { maze, drawing: _, ...link } = readLink(String(keys), () => {});
  const { mode } = link.settings;
  const { step = 0 } = link.bookmarks[mode];
  const bookmark =
    playsTo === undefined
      ? { step }
      : { playsFrom: step, playsTo: playsTo === 'end' ? Number.MAX_SAFE_INTEGER : playsTo };
  return {
    ...link,
    own: maze === undefined ? undefined : OwnMaze.unpack(maze),
    settings: {
      ...link.settings,
      predict: task?.kind === 'predict',
      live: false,
      // A beat that ends a run usually talks about its marks, which the flood would cover.
      flood: keys.has('flood') && link.settings.flood,
      ...(program && { program: packText(program) }),
    },
    // In Code, a beat at step 0 sets no bookmark, so that the run can play or go to its fault.
    bookmarks: { ...link.bookmarks, [mode]: mode === 'code' && step === 0 ? {} : bookmark },
  };
}

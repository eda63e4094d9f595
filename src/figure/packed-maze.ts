// Few figures have a `maze` attribute, so what unpacks one is fetched apart, with the messages that it may need.
import { words } from '../app/text/words.ts';
import { unpackMaze as unpack } from '../formats/json/packed.ts';
import type { Maze } from '../maze/maze.ts';
import { english } from '../messages/en.ts';
import { reasonOf, refuse } from '../messages/message.ts';

words.messages = { ...english, ...words.messages };

export function unpackMaze(packed: string): Maze {
  try {
    return unpack(packed);
  } catch (error) {
    if (reasonOf(error).key === 'damagedLink') refuse('damagedMazeAttribute');
    throw error;
  }
}

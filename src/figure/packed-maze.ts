// Few figures have a `maze` attribute, so what unpacks one is fetched apart, with the messages that it may need.
import { words } from '../app/text/words.ts';
import { english } from '../messages/en.ts';

words.messages = { ...english, ...words.messages };

export { unpackMaze } from '../formats/json/packed.ts';

import { english } from '../../src/app/text/en/index.ts';
import { words } from '../../src/app/text/words.ts';

// The page fills in its words as it starts.
Object.assign(words, english, await english.loadRest(), await english.loadAlgorithms());

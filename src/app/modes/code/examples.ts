import type { Draft } from '../../document/program-store.ts';
import { words } from '../../text/words.ts';

const SOURCES = import.meta.glob<string>('../../../../examples/*.{py,js}', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const NAMES = ['backtracking', 'breadth-first', 'a-star', 'generator', 'find-the-bug'] as const;

export const EXAMPLES: readonly Draft[] = (['python', 'javascript'] as const).flatMap((language) =>
  NAMES.map((name) => {
    const source = SOURCES[`../../../../examples/${name}.${language === 'python' ? 'py' : 'js'}`];
    return { language, source, name: words.code.examples[name], input: '', files: {} };
  }),
);

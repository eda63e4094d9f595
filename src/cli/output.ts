import { writeFileSync } from 'node:fs';
import { FORMATS } from '../formats/write.ts';
import type { Maze } from '../maze/maze.ts';
import type { Flags, FlagValues } from './flags.ts';

export const OUTPUT_FLAGS: Flags = { output: { short: 'o', value: 'FILE', about: '' } };

export function chooseOutput({ output }: FlagValues): (maze: Maze) => Promise<void> {
  return async (maze) => writeFileSync(String(output ?? '/dev/stdout'), FORMATS.text.write(maze));
}

import type { Command } from './flags.ts';
import { openMaze, READING_FLAGS } from './input.ts';
import { chooseOutput, OUTPUT_FLAGS } from './output.ts';

export const convertCommand: Command = {
  about: 'Write a maze in another format.',
  takesFile: true,
  flags: { ...OUTPUT_FLAGS, ...READING_FLAGS },
  async run(values, file) {
    const write = chooseOutput(values);
    await write(await openMaze(file, values));
    return 0;
  },
};

import { readEnd, reopenEnds } from '../maze/ends.ts';
import { givenEnds, READING_FLAGS } from './common/corrections.ts';
import type { Command } from './common/flags.ts';
import { openMaze } from './common/input.ts';
import { chooseOutput, OUTPUT_FLAGS } from './output.ts';

export const convertCommand: Command = {
  about: 'Write a maze in another format.',
  takes: 'one file',
  flags: { ...OUTPUT_FLAGS, ...READING_FLAGS },
  async run(values, [file]) {
    const output = chooseOutput(values);
    const maze = await openMaze(file, values);
    const { start, goals } = givenEnds(values);
    if (start ?? goals) {
      const cells = goals?.map((goal) => readEnd(maze, 'goal', goal));
      reopenEnds(maze, readEnd(maze, 'start', start ?? maze.start), [...new Set(cells ?? maze.goals)]);
    }
    await output.write([async () => ({ maze })]);
    return 0;
  },
};

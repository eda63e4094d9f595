import { readFile } from '../../formats/read-file.ts';
import { decodeText } from '../../formats/text/lines.ts';
import { ABSENT, SOLID } from '../../maze/maze.ts';
import { asBlocks } from '../../maze/reshape.ts';
import { refuse } from '../../messages/message.ts';
import { decodePicture } from '../common/input.ts';
import { openMazes } from '../common/maze-files.ts';
import type { Assignment } from './assignment.ts';
import { readInput } from './input.ts';

/** The teacher's mazes, each as square blocks with four moves that all cost the same. */
export const openOwnMazes = (
  paths: readonly string[],
  assignment: Assignment,
  hasCorners: boolean,
): ReturnType<typeof openMazes> =>
  openMazes(paths, 'a solver', async (bytes) => {
    const reading =
      readInput(decodeText(bytes), assignment, hasCorners) ?? (await readFile(bytes, {}, decodePicture));
    const { maze: given } = reading;
    const isFlat = given.grid.descriptor.isSquareLattice && given.floors === 1 && given.wrap === 'none';
    if (!isFlat) refuse('blocksNeedSquares');
    const maze = given.kind === 'blocks' ? given : asBlocks(given);
    const hasUntoldGoals = maze.goals.length > 1 && assignment['first-line'].includes('GOAL_');
    if (maze.goals.includes(maze.start) || hasUntoldGoals || maze.costs) refuse('notForSolvers');
    maze.ground.set(maze.ground.map((ground) => (ground === ABSENT ? SOLID : ground)));
    maze.removeAllWalls();
    return { ...reading, maze: Object.assign(maze, { diagonal: false }) };
  });

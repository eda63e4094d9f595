import type { Reading } from '../../formats/common/reading.ts';
import { readFile } from '../../formats/read-file.ts';
import { ABSENT, SOLID } from '../../maze/maze.ts';
import { asBlocks } from '../../maze/reshape.ts';
import { refuse } from '../../messages/message.ts';
import { decodePicture } from '../common/input.ts';
import { openMazes } from '../common/maze-files.ts';
import type { Assignment } from './assignment.ts';

/** The teacher's mazes, each as square blocks with four moves that all cost the same. */
export const openOwnMazes = (
  paths: readonly string[],
  assignment: Assignment,
): ReturnType<typeof openMazes> =>
  openMazes(paths, 'a solver', async (bytes) => {
    const reading = (await inOwnSymbols(bytes, assignment)) ?? (await readFile(bytes, {}, decodePicture));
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

/** A file that has only the assignment's symbols means them as the assignment does. */
async function inOwnSymbols(bytes: Uint8Array, { symbols }: Assignment): Promise<Reading | undefined> {
  const [wall, floor, start, goal] = symbols;
  const hints = {
    wall: [wall],
    floor: [floor],
    ...(new Set(symbols).size === 4 && { start: [start], goal: [goal] }),
  };
  const reading = await readFile(bytes, hints, decodePicture).catch(() => undefined);
  return reading?.parts?.every(({ kind, name }) => kind === 'symbol' && symbols.includes(name))
    ? reading
    : undefined;
}

import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { readFile } from '../../formats/read-file.ts';
import type { Maze } from '../../maze/maze.ts';
import { courseOf } from '../../mouse/course.ts';
import { UsageError } from '../common/flags.ts';
import { decodePicture, withFile } from '../common/input.ts';
import { describeFault, tell } from '../common/terminal.ts';

export interface MazeFile {
  readonly file: string;
  readonly maze: Maze;
}

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;

const filesIn = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .sort()
    .map((name) => join(folder, name))
    .flatMap((path) => (isFolder(path) ? filesIn(path) : [path]));

/**
 * The mazes in these files and folders that a mouse can run in. Each other file is reported, and
 * `hasFault` says whether one of those was asked for by name.
 */
export async function openMouseMazes(
  paths: readonly string[],
): Promise<{ mazes: MazeFile[]; hasFault: boolean }> {
  const mazes: MazeFile[] = [];
  let hasFault = false;
  for (const path of paths) {
    for (const file of isFolder(path) ? filesIn(path) : [path]) {
      try {
        await withFile(file, async (bytes) => {
          const { maze } = await readFile(bytes, {}, decodePicture);
          courseOf(maze);
          mazes.push({ file, maze });
        });
      } catch (error) {
        hasFault ||= file === path;
        tell(`${file === path ? 'mazescope:' : 'Skipped'} ${describeFault(error)}`);
      }
    }
  }
  if (mazes.length === 0 && !hasFault)
    throw new UsageError(`There is no maze for a mouse in ${paths.join(', ')}.`);
  return { mazes, hasFault };
}

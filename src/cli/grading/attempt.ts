import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { Referee } from '../../programs/verdict/referee.ts';
import { howEnded, startChild } from '../common/child.ts';
import type { MazeFile } from '../common/maze-files.ts';
import { readAnswer } from './answers.ts';
import type { Assignment } from './assignment.ts';
import { inputOf } from './input.ts';
import { judgeAnswer, type Verdict } from './judge.ts';

/** In a command, this stands for the path of a file that holds the maze. */
export const MAZE_PATH = '{}';
/** A program may print this many characters on each of its two streams, and a hundred more for each cell. */
const MOST_OUTPUT = 16_000_000;

/** One run of a program on one maze. */
export interface Attempt extends MazeFile, Verdict {
  readonly passed: boolean;
  /** The moves of the shortest route; undefined if there is none. */
  readonly shortest: number | undefined;
  readonly seconds: number;
  readonly input: string;
  /** What the program printed on standard output and on standard error. */
  readonly output: string;
  readonly log: string;
}

export async function attempt(
  { file, maze }: MazeFile,
  command: readonly string[],
  assignment: Assignment,
  stop: AbortSignal,
): Promise<Attempt> {
  const input = inputOf(maze, assignment);
  const began = performance.now();
  const { failure, output, log } = await withInput(input, command, (words, text) =>
    runOnce(words, text, assignment.timeout, MOST_OUTPUT + 100 * maze.cellCount, stop),
  );
  const seconds = (performance.now() - began) / 1000;
  const referee = new Referee(maze);
  const verdict = failure ?? judgeAnswer(readAnswer(output, maze, assignment), referee, assignment);
  const passed = verdict.result === 'right' || (verdict.result === 'legal' && assignment.require === 'legal');
  const shortest = referee.best.length > 0 ? referee.bestMoves : undefined;
  // Only a failure's output is shown, and that of every maze would fill the memory.
  return {
    file,
    maze,
    ...verdict,
    passed,
    shortest,
    seconds,
    input,
    output: abridged(output),
    log: abridged(log),
  };
}

const KEPT_AT_EACH_END = 20_000;

function abridged(text: string): string {
  if (text.length <= 2 * KEPT_AT_EACH_END) return text;
  // A slice of a string would keep the whole of it alive.
  return Buffer.from(`${text.slice(0, KEPT_AT_EACH_END)}…\n…${text.slice(-KEPT_AT_EACH_END)}`).toString();
}

/** Hands `run` the command and its standard input, with the maze in whichever of the two takes it. */
async function withInput<Result>(
  input: string,
  command: readonly string[],
  run: (command: readonly string[], input: string) => Promise<Result>,
): Promise<Result> {
  if (!command.some((word) => word.includes(MAZE_PATH))) return run(command, input);
  const folder = mkdtempSync(join(tmpdir(), 'mazescope-'));
  try {
    const path = join(folder, 'maze.txt');
    writeFileSync(path, input);
    return await run(
      command.map((word) => word.split(MAZE_PATH).join(path)),
      '',
    );
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function runOnce(
  command: readonly string[],
  input: string,
  seconds: number,
  mostOutput: number,
  stop: AbortSignal,
): Promise<{ failure: Verdict | undefined; output: string; log: string }> {
  const child = await startChild(command);
  let failure: Verdict | undefined;
  const fail = (verdict: Verdict): void => {
    failure ??= verdict;
    child.kill();
  };
  const printed = { output: '', log: '' };
  const read = async (stream: Readable, name: keyof typeof printed): Promise<void> => {
    for await (const piece of stream) {
      if (printed[name].length <= mostOutput) printed[name] += piece;
      else
        fail({
          result: 'endless-output',
          says: `It was stopped after ${mostOutput.toLocaleString('en-US')} printed characters.`,
        });
    }
  };
  const timer = setTimeout(fail, 1000 * seconds, {
    result: 'timeout',
    says: `It timed out, and was stopped after ${seconds} s. --timeout sets that limit.`,
  } satisfies Verdict);
  stop.addEventListener('abort', child.kill);
  if (stop.aborted) child.kill();
  child.input.end(input);
  const status = await child.finish([read(child.output, 'output'), read(child.log, 'log')]);
  clearTimeout(timer);
  stop.removeEventListener('abort', child.kill);
  if (status !== 0) failure ??= { result: 'crash', says: `It crashed. ${howEnded(status)}` };
  return { failure, ...printed };
}

import { availableParallelism } from 'node:os';
import { n } from '../../messages/en-numbers.ts';
import { withProgress } from './progress.ts';

/** Works on the mazes in their order, one to a processor, and returns the results of those that began before `stop`. */
export async function sideBySide<Item, Result>(
  mazes: readonly Item[],
  stop: AbortSignal,
  work: (maze: Item, index: number) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  let [begun, ended] = [0, 0];
  const takeTurns = async (count: (done: number) => void): Promise<void> => {
    while (begun < mazes.length && !stop.aborted) {
      const index = begun++;
      results[index] = await work(mazes[index], index);
      count(++ended);
    }
  };
  await withProgress('Running', `of ${n(mazes.length)} mazes done`, (count) =>
    Promise.all(Array.from({ length: availableParallelism() }, () => takeTurns(count))),
  );
  return results;
}

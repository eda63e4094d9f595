import { Generation } from '../algorithms/generation.ts';
import type { Recipe } from '../algorithms/recipe.ts';
import { allowsDiagonals, rulesOf } from '../algorithms/solving.ts';
import { Maze } from '../maze/maze.ts';
import type { Job } from '../timeline/recorder/job.ts';
import { record } from '../timeline/recorder/record.ts';
import { measure } from './measures.ts';
import { type Ending, isGenerator } from './race.ts';
import type { Runner } from './runners.ts';
import { type Statistics, statisticsOfMaze, statisticsOfVerdict } from './statistics.ts';

/** The same race on many seeds. */
export interface Survey {
  /** The runners, each with all of its dials set. */
  readonly runners: readonly Runner[];
  readonly recipe: Recipe;
  readonly diagonal: boolean;
  readonly seeds: number;
}

/** The results of one seed, with an entry for each runner. */
export interface Sample {
  readonly seed: string;
  readonly statistics: readonly Statistics[];
  readonly endings: readonly Ending[];
}

export function* runSurvey({ runners, recipe, diagonal, seeds }: Survey): Generator<Sample, void, undefined> {
  for (let number = 1; number <= seeds; number++) {
    const seed = `${recipe.seed}-${number}`;
    let maze: Maze | undefined;
    const runs = runners.map(({ id, dials }) => {
      if (isGenerator(id))
        return resultOf({ kind: 'generate', recipe: { ...recipe, ...dials, seed, algorithm: id } });
      maze ??= new Generation({ ...recipe, seed }).run();
      return resultOf({
        kind: 'solve',
        maze: maze.toData(),
        solver: id,
        rules: rulesOf(maze, { ...dials, diagonal: diagonal && allowsDiagonals(maze) }),
      });
    });
    yield {
      seed,
      statistics: runs.map(({ statistics }) => statistics),
      endings: runs.map(({ ending }) => ending),
    };
  }
}

/** Records a run as the race does, so that the statistics agree, but keeps none of its steps. */
function resultOf(job: Job): { statistics: Statistics; ending: Ending } {
  let lookedAt = 0;
  let largestList: number | undefined;
  for (const report of record(job)) {
    if (!report || report.kind === 'opened') continue;
    if (report.kind === 'failed') break;
    if (report.kind !== 'steps') {
      const result =
        report.kind === 'solved'
          ? statisticsOfVerdict(report.verdict)
          : statisticsOfMaze(measure(Maze.from(report.maze)));
      const ending = report.kind === 'solved' ? report.verdict.outcome : 'solved';
      return { statistics: { ...result, lookedAt, largestList }, ending };
    }
    largestList = report.largestList || undefined;
    lookedAt += report.chunk.lookedAt;
  }
  return { statistics: {}, ending: 'cannot-run' };
}

import type { Rules } from '../algorithms/common/problem.ts';
import { Generation } from '../algorithms/generation.ts';
import type { Recipe } from '../algorithms/recipe.ts';
import { allowsDiagonals, rulesOf } from '../algorithms/solving.ts';
import { Maze } from '../maze/maze.ts';
import type { Job } from '../timeline/recorder/job.ts';
import { record } from '../timeline/recorder/record.ts';
import { algorithmOf } from '../timeline/recording.ts';
import { ChunkReader } from '../timeline/trace/chunk.ts';
import { State } from '../timeline/trace/state.ts';
import { type Figures, figuresOfMaze, figuresOfVerdict } from './figures.ts';
import { measure } from './measures.ts';
import { type Ending, isGenerator, type RunnerId } from './race.ts';

/** The same race on many seeds. */
export interface Survey {
  readonly runners: readonly RunnerId[];
  readonly recipe: Recipe;
  readonly rules: Pick<Rules, 'diagonal' | 'heuristic' | 'hand'>;
  readonly seeds: number;
}

/** One seed's results, by runner. */
export interface Sample {
  readonly seed: string;
  readonly figures: readonly Figures[];
  readonly endings: readonly Ending[];
}

export function* runSurvey({ runners, recipe, rules, seeds }: Survey): Generator<Sample, void, undefined> {
  for (let number = 1; number <= seeds; number++) {
    const seed = `${recipe.seed}-${number}`;
    let maze: Maze | undefined;
    const runs = runners.map((id) => {
      if (isGenerator(id)) return resultOf({ kind: 'generate', recipe: { ...recipe, seed, algorithm: id } });
      maze ??= new Generation({ ...recipe, seed }).run();
      const diagonal = rules.diagonal && allowsDiagonals(maze);
      return resultOf({
        kind: 'solve',
        maze: maze.toData(),
        solver: id,
        rules: rulesOf(maze, { ...rules, diagonal }),
      });
    });
    yield { seed, figures: runs.map(({ figures }) => figures), endings: runs.map(({ ending }) => ending) };
  }
}

/** Records a run as the race does, so that the figures agree, but keeps none of its steps. */
function resultOf(job: Job): { figures: Figures; ending: Ending } {
  const [reader, state] = [new ChunkReader(), new State()];
  let lookedAt = 0;
  for (const report of record(job)) {
    if (!report || report.kind === 'opened') continue;
    if (report.kind === 'failed') break;
    if (report.kind !== 'steps') {
      const result =
        report.kind === 'solved'
          ? figuresOfVerdict(report.verdict)
          : figuresOfMaze(measure(Maze.from(report.maze)));
      const largestList = state.largestList(algorithmOf(job).display) || undefined;
      const ending = report.kind === 'solved' ? report.verdict.outcome : 'solved';
      return { figures: { ...result, lookedAt, largestList }, ending };
    }
    reader.learn(report.chunk.newKinds);
    state.prepareFor(report.chunk);
    reader.toggle(state.layers, report.chunk.words);
    lookedAt += report.chunk.lookedAt;
  }
  return { figures: {}, ending: 'cannot-run' };
}

import type { Maze } from '../maze/maze.ts';
import { type CallOptions, callOnce } from '../workers/client.ts';
import { type Measures, measure } from './measures.ts';
import type { Sample, Survey } from './survey.ts';
import type { Task } from './worker.ts';

/** A smaller maze is measured sooner than a worker starts. */
const MOST_CELLS_MEASURED_AT_ONCE = 50_000;

/** Each task has a worker of its own, so it never delays a recording. */
const start = <Result>(task: Task, options: CallOptions<Sample>): Promise<Result> =>
  callOnce(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }), task, options);

export const surveyInBackground = (survey: Survey, options: CallOptions<Sample>): Promise<void> =>
  start({ survey }, options);

/** Finds the cost of a cheapest route in a worker; infinity if there is no route. */
export const cheapestCostIn = (maze: Maze, signal: AbortSignal): Promise<number> =>
  start({ cheapestIn: maze.toData() }, { signal });

/** Measures one maze at a time, and keeps the measures of the latest. */
export class Measurer {
  private maze: Maze | undefined;
  private measures: Measures | undefined;
  private work = new AbortController();

  constructor(private readonly onReady: () => void) {}

  /** A maze's measures, or undefined until they are ready. Passing no maze stops any work. */
  of(maze: Maze | undefined): Measures | undefined {
    if (maze === this.maze) return this.measures;
    this.work.abort();
    this.work = new AbortController();
    this.maze = maze;
    this.measures = maze && maze.cellCount <= MOST_CELLS_MEASURED_AT_ONCE ? measure(maze) : undefined;
    if (maze && !this.measures) {
      const keep = (measures: Measures): void => {
        this.measures = measures;
        this.onReady();
      };
      // A failure is ignored, since the race can run without measures.
      start<Measures>({ measure: maze.toData() }, this.work).then(keep, () => {});
    }
    return this.measures;
  }
}

import type { Maze } from '../maze/maze.ts';
import { type Measures, measure } from './measures.ts';
import type { Sample, Survey } from './survey.ts';
import type { Task } from './worker.ts';

/** Stops the work, wherever it is. */
export type Cancel = () => void;

/** A smaller maze is measured sooner than a worker starts. */
const MOST_CELLS_MEASURED_AT_ONCE = 50_000;

/** Each task has a worker of its own, so it never delays a recording and can be ended mid-maze. */
function start<Result>(
  task: Task,
  results: number,
  onResult: (result: Result) => void,
  onFailure?: () => void,
): Cancel {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  let left = results;
  const stop = (): void => {
    worker.onmessage = null;
    worker.terminate();
  };
  worker.onmessage = ({ data }: MessageEvent<Result>) => {
    if (--left === 0) stop();
    onResult(data);
  };
  worker.onerror = () => {
    stop();
    onFailure?.();
  };
  worker.postMessage(task);
  return stop;
}

export const startSurvey = (
  survey: Survey,
  onSample: (sample: Sample) => void,
  onFailure: () => void,
): Cancel => start(survey, survey.seeds, onSample, onFailure);

/** `onCost` gets Infinity if there is no route. */
export const findCheapestCost = (maze: Maze, onCost: (cost: number) => void, onFailure: () => void): Cancel =>
  start({ cheapestIn: maze.toData() }, 1, onCost, onFailure);

/** The measures of whichever maze it was last asked about. */
export class Measurer {
  private maze: Maze | undefined;
  private measures: Measures | undefined;
  private cancel: Cancel | undefined;

  constructor(private readonly onReady: () => void) {}

  /** Undefined until they are ready. Asking about no maze stops any work. */
  of(maze: Maze | undefined): Measures | undefined {
    if (maze === this.maze) return this.measures;
    this.cancel?.();
    this.maze = maze;
    this.measures = maze && maze.cellCount <= MOST_CELLS_MEASURED_AT_ONCE ? measure(maze) : undefined;
    if (maze && !this.measures) {
      this.cancel = start<Measures>(maze.toData(), 1, (measures) => {
        this.measures = measures;
        this.onReady();
      });
    }
    return this.measures;
  }
}

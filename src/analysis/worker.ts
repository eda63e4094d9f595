import { cheapestRoute } from '../algorithms/solving.ts';
import { Maze, type MazeData } from '../maze/maze.ts';
import { measure } from './measures.ts';
import { runSurvey, type Survey } from './survey.ts';

/** A maze by itself is to be measured. */
export type Task = Survey | MazeData | { readonly cheapestIn: MazeData };

function cheapestCost(maze: Maze): number {
  const { solved, cost } = cheapestRoute(maze).run();
  return solved ? cost : Infinity;
}

self.onmessage = ({ data }: MessageEvent<Task>) => {
  if ('runners' in data) for (const sample of runSurvey(data)) self.postMessage(sample);
  else if ('cheapestIn' in data) self.postMessage(cheapestCost(Maze.from(data.cheapestIn)));
  else self.postMessage(measure(Maze.from(data)));
};

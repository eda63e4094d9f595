import { cheapestRoute } from '../algorithms/solving.ts';
import { Maze, type MazeData } from '../maze/maze.ts';
import { type Caller, serve } from '../workers/server.ts';
import { measure } from './measures.ts';
import { runSurvey, type Sample, type Survey } from './survey.ts';

export type Task =
  { readonly survey: Survey } | { readonly measure: MazeData } | { readonly cheapestIn: MazeData };

serve((task: Task, { send }: Caller<Sample>) => {
  if ('measure' in task) return measure(Maze.from(task.measure));
  if ('cheapestIn' in task) {
    const { solved, cost } = cheapestRoute(Maze.from(task.cheapestIn)).run();
    return solved ? cost : Infinity;
  }
  for (const sample of runSurvey(task.survey)) send(sample);
  return undefined;
});

import { Maze, type MazeData } from '../../maze/maze.ts';
import { measure } from '../../maze/measures.ts';
import { runSurvey, type Survey } from './survey.ts';

self.onmessage = ({ data }: MessageEvent<Survey | MazeData>) => {
  if ('runners' in data) for (const sample of runSurvey(data)) self.postMessage(sample);
  else self.postMessage(measure(Maze.from(data)));
};

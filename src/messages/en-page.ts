import { n } from './en-numbers.ts';

/** The messages about the page's workers, links and programs. */
export const pageMessages = {
  workerFailed: () => 'The part of the page that computes mazes has stopped. Reload the page.',
  runtimeNotLoaded: () => 'What runs programs could not be loaded. Check the connection, and run again.',
  runtimeNotStarted: (detail: string) => `What runs programs did not start in this browser: ${detail}`,
  programTooLong: (limit: number) => `A program can have at most ${n(limit)} characters.`,
  tooLargeForProgram: (limit: number) =>
    `A program can be given at most ${n(limit)} cells. Choose a smaller maze.`,
  notARace: (name: string, got: string) =>
    `${name} must be two to four solvers, or two to four generators, with commas between, each with any dials of its own as in astar:weight=2; got ${got}.`,
  noSuchDial: (id: string, got: string) => `${id} has no dial ${got}.`,
  drawingMissing: () => 'This link points to a drawing that is not saved in this browser.',
  sizeReduced: (side: 'width' | 'height' | 'rings', size: number) =>
    `A maze can have at most 4,194,304 cells (2048 × 2048), so ${side === 'rings' ? `it now has ${n(size)} rings` : `its ${side} is now ${n(size)}`}.`,
};

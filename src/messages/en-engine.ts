import { n } from './en-numbers.ts';

/** The messages about options, mazes and runs. They are all that a figure carries. */
export const engineMessages = {
  unexpected: (detail: string) => `Something went wrong: ${detail}`,

  notAChoice: (name: string, got: string, choices: readonly string[]) =>
    `${name} must be one of ${choices.join(', ')}; got ${got}.`,
  notAWholeNumber: (name: string, got: string, min: number, max: number) =>
    `${name} must be a whole number from ${n(min)} to ${n(max)}; got ${got}.`,
  notANumber: (name: string, got: string, min: number, max: number) =>
    `${name} must be a number from ${n(min)} to ${n(max)}; got ${got}.`,
  notASwitch: (name: string, got: string) => `${name} must be true or false; got ${got}.`,
  notList: (name: string, got: string, example: string) =>
    `${name} must be a list such as ${example}; got ${got}.`,
  notText: (name: string, got: string, longest: number) =>
    `${name} must be text of 1 to ${n(longest)} characters; got ${got}.`,
  notOptions: (got: string) => `Options must be an object; got ${got}.`,
  unknownOption: (name: string, known: readonly string[]) =>
    `There is no option ${name}. The options are ${known.join(', ')}.`,
  notAMaze: () => 'Expected a maze from generate() or readMaze().',

  tooManyCells: (cells: number, limit: number) =>
    `That maze would have ${n(cells)} cells; the limit is ${n(limit)} (2048 × 2048). Choose a smaller size.`,
  sideTooLong: (side: number, limit: number) =>
    `That maze would be ${n(side)} cells on a side; the limit is ${n(limit)}. Choose a smaller size.`,
  triangleTooNarrow: () => 'A triangle grid must be at least 2 cells wide.',
  spaceNeedsSquares: (option: string, shape: string) => `${option} needs the shape square; got ${shape}.`,
  tooSmallToWrap: (side: string, least: number) => `To wrap around, the ${side} must be at least ${least}.`,
  traceTooLarge: (megabytes: number) =>
    `This run is too long to keep: its steps need more than ${n(megabytes)} MB. Choose a smaller maze or another algorithm.`,
  stepTooLarge: (megabytes: number) =>
    `A single step changes more than can be recorded: over ${n(megabytes)} MB.`,
  tooManyContainers: (most: number) => `A run can record at most ${n(most)} containers.`,
  stepOutsideMaze: (step: number, got: string) =>
    `Step ${n(step)} names the cell ${got}, which is not in the maze.`,
  notALine: (got: string) => `A step’s line must be a whole number from 0, but it is ${got}.`,
  notEvents: (got: string) => `events must be a list or an iterator of events; got ${got}.`,
  figureFolderMissing: () =>
    'The "maze" attribute needs the folder "figure", which was not found beside figure.js.',
  damagedMazeAttribute: () =>
    'The "maze" attribute is damaged or cut short. Copy it again from Export › Embed.',
  tooManyEvents: (most: number) => `A figure plays at most ${n(most)} events. Does the algorithm end?`,
  notNeighbors: (step: number, from: number, to: number) =>
    `Step ${n(step)} names a wall between the cells ${from} and ${to}, which are not neighbors.`,
  notAStepType: (got: string) => `There is no type of step called ${got}.`,

  needsWholeRows: (id: string, shapes: readonly string[]) =>
    `${id} works row by row, so it needs a grid without a mask in which every cell touches the next row: ${shapes.join(', ')}.`,
  needsWholeRectangles: (id: string) => `${id} cuts rectangles, so it needs a square grid without a mask.`,
  needsFlatGrid: (id: string, what: string) =>
    `${id} ${what === 'rows' ? 'works row by row' : 'cuts rectangles'} and would never cross a seam or a stair, so it needs a flat grid.`,
  cannotWeave: (id: string, weavers: readonly string[]) =>
    `${id} cannot weave. Those that can are ${weavers.join(', ')}.`,
  weaveNeedsSquares: () => 'Passages can cross only on a flat square grid.',
  tooLargeToGrade: (limit: number) => `A difficulty can be chosen for mazes of up to ${n(limit)} cells.`,
  noGoodPuzzle: (number: number) =>
    `Every maze tried for puzzle ${number} was too easy or a repeat. Choose another generator, a bolder outline or other ends.`,
  jumpNeedsBlocks: () =>
    'Jump point search runs along rows of square blocks. Use the caves generator on a flat square grid, or a maze of blocks.',
  jumpNeedsEvenCosts: () =>
    'Jump point search skips cells, so every cell must cost the same. Turn costs off.',
  followsWallsOnly: () =>
    'This solver goes by the walls beside it, so it cannot move diagonally. Turn diagonal moves off.',
  tooLargeToFlood: (limit: number) =>
    `Flood fill floods the maze again at every surprise, which is too slow beyond ${n(limit)} cells. Choose a smaller maze.`,
  tooLargeToRepeat: (limit: number) =>
    `This solver walks the maze over and over, which is too slow beyond ${n(limit)} cells. Choose a smaller maze.`,
  pledgeNeedsSquares: () =>
    'Pledge counts right angles from a compass heading, so it needs a flat square grid.',
  diagonalNeedsBlocks: () =>
    'Diagonal moves need a flat maze of square blocks, such as the caves generator makes.',
  heuristicNeedsSquares: (name: string) => `The ${name} heuristic needs a square grid. Choose auto.`,
  manhattanOverestimates: () =>
    'The manhattan heuristic overestimates diagonal moves. Choose octile or auto.',

  notAMask: (got: string) =>
    `mask must be rows of "#" (inside) and "." (outside), or a mask from a link; got ${got}.`,
  emptyMask: () => 'The mask covers fewer than two cells. Choose a bolder shape or a larger maze.',

  blankOutline: () => 'There is no shape to follow: the outline is empty.',
  blocksCannotCross: () => 'Blocks cannot hold crossings.',
  blocksNeedSquares: () => 'Only a flat square maze can be turned into blocks.',

  endOutside: (name: string, got: string) => `The ${name} ${got} is not a cell of this maze.`,
  endInWall: (name: string, ...place: number[]) => `The ${name} (${place.join(', ')}) is inside a wall.`,
  noGoal: () => 'goals must be a list with at least one goal.',
};

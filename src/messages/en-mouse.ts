import { n } from './en-numbers.ts';

export const mouseMessages = {
  notForMice: () => 'A micromouse needs a maze of square cells with thin walls, without crossings.',
  notForSolvers: () =>
    'A solver cannot be told of this maze: it has costs, its start is on a goal, or it has more goals than the first line names.',
  notAsFirstLineSays: () => 'Its rows are not of the size that its first line gives.',
  endsNotOnFloor: () => 'It needs one start, and its start and goal must be on the floor.',
  damagedRun: () => 'The first line of this run, which holds its maze, is damaged.',
  damagedTrace: () => 'This run of a program is damaged, or was cut short.',
  runOfOtherVersion: (version: number) =>
    `This run was saved in version ${version} of the format. Open it with a newer Mazescope.`,
  notInARun: (line: number, got: string) => `Line ${n(line)} of this run is no command of a mouse: ${got}.`,

  unreachableBreach: (cells: string, count: number) =>
    `${count === 1 ? 'A cell' : `${n(count)} cells`} cannot be reached: ${cells}.`,
  startWallsBreach: (cells: string, _count: number) => `The start ${cells} does not have three walls.`,
  goalNotHollowBreach: (cells: string, _count: number) =>
    `The goal is not hollow: it has walls between ${cells}.`,
  goalShutBreach: (cells: string, _count: number) => `The goal ${cells} has no entrance.`,
  goalEntrancesBreach: (cells: string, count: number) =>
    `The goal has ${n(count)} entrances instead of one, from ${cells}.`,
  barePostsBreach: (cells: string, count: number) =>
    `${count === 1 ? 'A post has' : `${n(count)} posts have`} no wall, north-east of ${cells}.`,
  leftHandBreach: (cells: string, _count: number) => `Following the left wall reaches the goal, at ${cells}.`,
  rightHandBreach: (cells: string, _count: number) =>
    `Following the right wall reaches the goal, at ${cells}.`,
};

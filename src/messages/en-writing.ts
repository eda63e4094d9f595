import { n } from './en-numbers.ts';

const LOSSES = {
  costs: 'the terrain costs',
  rooms: 'which cells are rooms',
  outline: 'the outline (cells outside it become sealed)',
  diagonal: 'diagonal moves',
  title: 'the title',
  goalAtStart: 'the goal that lies on the start',
  openings: 'the openings in the border',
  innerEnds: 'which cells are the start and the goal',
  mouseEnds: 'the ends (a mouse runs from the bottom left to the center)',
};

/** The English messages about saving and exporting, and the captions of printed pages. */
export const writingMessages = {
  needsSquares: () => 'This format holds only square mazes. Mazescope’s own JSON and the pictures hold any.',
  cannotHoldCrossings: () => 'This format cannot hold crossings. Mazescope’s own JSON and the pictures can.',
  cannotHoldSpace: () =>
    'This format holds only flat mazes, and would lose the ways across seams and stairs. Mazescope’s own JSON, under Save, and the pictures hold them.',
  needsThinWalls: () => 'A micromouse maze has thin walls; this one is made of blocks.',
  oneMazeOnly: () => 'Only a PDF can hold several mazes.',
  notAColor: (name: string, got: string) => `${name} must be a color such as #1a2b3c; got ${got}.`,
  notAPaper: (name: string, got: string, names: readonly string[], shortest: number, longest: number) =>
    `${name} must be ${names.join(', ')}, or a size such as 6x9in or 170x240mm with sides of ${shortest} to ${n(longest)} mm; got ${got}.`,
  notAMazeSize: (name: string, got: string, min: number, max: number) =>
    `${name} must be a size such as 12x16, with sides of ${min} to ${max} cells; got ${got}.`,
  inkUnseen: () => 'The walls have the color of the background, so they cannot be seen.',
  narrowOnPaper: (millimeters: number) =>
    `Passages will be only ${millimeters} mm wide, which is hard to follow with a pencil. Choose a wider page, fewer to a page, or a smaller maze or word.`,
  noRouteToDraw: () => 'This maze has no route, so none is drawn.',
  tooLargeForVectors: (cells: number, limit: number) =>
    `The maze has ${n(cells)} cells; the limit for this export is ${n(limit)}. Choose a smaller maze, or a square one as PNG.`,
  pictureTooCoarse: (size: number) =>
    `The walls would run together. Choose a size of ${n(size)} pixels or more.`,
  exportTooLarge: (width: number, height: number, limit: number) =>
    `The picture would be ${n(width)} × ${n(height)} pixels; the limit is ${limit} megapixels. Choose a smaller size.`,
  bookletTooLarge: (cells: number, limit: number) =>
    `The booklet would draw ${n(cells)} cells; the limit is ${n(limit)}. Choose fewer or smaller mazes.`,
  tooFineToPrint: () => 'The cells would be too small to print. Choose a smaller maze, or larger paper.',
  cannotLetter: (letter: string) =>
    `A PDF made here has only Latin, Greek and Cyrillic letters, and lacks ${letter}. Change the title or the seed, or export it from the page.`,
  cannotEncodeVideo: () => 'This browser cannot make video.',
  gifTooLarge: (seconds: number) =>
    `A GIF of this size can be ${seconds} seconds long at most. Choose a shorter or smaller one, or video.`,
  tooLargeToEmbed: () => 'This maze is too large for a link, so it cannot be embedded.',
  mazeCaption: (number: number) => `Maze ${number}`,
  answerCaption: (number: number) => `Answer ${number}`,
  pageCaption: (number: number) => `page ${number}`,
  spaceCaption: (isNet: boolean): string => `equal numbers join${isNet ? ', and it folds into a cube' : ''}`,
  seedCaption: (seed: string) => `seed ${seed}`,
  leftOut: (lost: readonly (keyof typeof LOSSES)[]) =>
    `This format leaves out ${new Intl.ListFormat('en').format(lost.map((name) => LOSSES[name]))}.`,
};

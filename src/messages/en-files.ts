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

/** The English messages about reading and writing files. */
export const fileMessages = {
  onLine: (line: number, text: string) => `Line ${line}: ${text}`,
  notContent: (got: string) => `Expected a file's text or bytes; got ${got}.`,
  fileTooLarge: (megabytes: number) => `It is larger than the limit of ${megabytes} MB. Use a smaller maze.`,
  emptyFile: () => 'It is empty.',
  notATextFile: () => 'It is not text, or any other kind of maze file.',
  nestedTooDeeply: (line: number, limit: number) =>
    `Line ${line}: it is nested more than ${limit} levels deep, which no maze is.`,
  tooManyObjects: (limit: number) =>
    `It holds more than the limit of ${n(limit)} lists, objects or elements.`,
  tooManyKeys: (line: number, limit: number) =>
    `Line ${line}: an object has more than the limit of ${n(limit)} keys.`,
  listTooLong: (line: number, limit: number) =>
    `Line ${line}: a list has more than the limit of ${n(limit)} items.`,
  pictureTooLarge: (width: number, height: number, limit: number) =>
    `The picture is ${n(width)} × ${n(height)} pixels; the limit is ${limit} megapixels. Scale it down.`,
  damagedPicture: () => 'The picture is damaged, or of a kind that cannot be decoded here.',
  damagedLink: () => 'The maze in this link is damaged; the link may have been cut short. Ask for it again.',

  badJson: (line: number, near: string) => `Line ${line}: this is not valid JSON, near ${near}.`,
  jsonCutShort: (line: number) => `Line ${line}: the JSON stops before it is complete.`,
  otherJson: () => 'This JSON is not a Mazescope file, and holds no rows of cells.',
  newerVersion: (version: number, known: number) =>
    `It is in version ${version} of the format, and this Mazescope reads up to version ${known}. Use a newer Mazescope.`,
  missingField: (name: string) => `The field "${name}" is missing.`,
  wrongRowCount: (name: string, rows: number) =>
    `"${name}" must be a list of ${n(rows)} strings, one for each row.`,
  wrongRowLength: (got: number, wanted: number) => `This row has ${n(got)} symbols instead of ${n(wanted)}.`,
  unknownSymbolIn: (got: string, name: string) => `${got} has no meaning in "${name}".`,
  oneSidedPassage: (...place: number[]) =>
    `Cell (${place.join(', ')}) has a passage that is not open from the other side.`,
  badOpening: (got: string) => `An opening must be [x, y, side] on the maze's border; got ${got}.`,

  needsSquares: () => 'This format holds only square mazes. Mazescope’s own JSON and the pictures hold any.',
  cannotHoldCrossings: () => 'This format cannot hold crossings. Mazescope’s own JSON and the pictures can.',
  cannotHoldSpace: () =>
    'This format holds only flat mazes, and would lose the ways across seams and stairs. Mazescope’s own JSON, under Save, and the pictures hold them.',
  badStair: (got: string) => `A stair must be [x, y, floor], a cell below the top floor; got ${got}.`,
  badCrossing: (got: string) =>
    `A crossing must be [x, y, "vertical" or "horizontal"] inside a square maze with thin walls, beside no other, with its bridge and its tunnel open; got ${got}.`,
  badRoom: (got: string) => `A room must be a list of cells, each [x, y]; got ${got}.`,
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

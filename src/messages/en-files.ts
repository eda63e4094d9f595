export const n = (value: number): string => value.toLocaleString('en-US');

const LOSSES = {
  costs: 'the terrain costs',
  outline: 'the outline (cells outside it become sealed)',
  diagonal: 'diagonal moves',
  title: 'the title',
  goalAtStart: 'the goal that lies on the start',
};

/** What reading and writing files has to say. */
export const fileMessages = {
  onLine: (line: number, text: string) => `Line ${line}: ${text}`,
  notContent: (got: string) => `Expected a file's text or bytes; got ${got}.`,
  fileTooLarge: (megabytes: number) => `It is larger than the limit of ${megabytes} MB. Use a smaller maze.`,
  emptyFile: () => 'It is empty.',
  notATextFile: () => 'It is not text, or any other kind of maze file.',
  damagedLink: () => 'The maze in this link is damaged; the link may have been cut short. Ask for it again.',

  unknownBlock: (line: number, column: number, got: string) =>
    `Line ${line}, column ${column}: ${got} is not part of a maze. Blocks are written with # . S and G.`,
  blankLineInMaze: (line: number) => `Line ${line} is blank, in the middle of the maze.`,
  shortRowsFilled: (line: number) => `Short rows, the first on line ${line}, were filled up with blocks.`,
  indentIgnored: (spaces: number) =>
    `Every row is indented by ${n(spaces)}; that was taken for a margin, not for floor.`,
  secondStart: (line: number, firstLine: number) =>
    `Line ${line}: a second start; the first is on line ${firstLine}.`,
  noFloor: () => 'Every cell is a wall, so there is nowhere to walk.',
  endChosen: (name: 'start' | 'goal', x: number, y: number) =>
    `No ${name} was marked, so it is at (${x}, ${y}).`,
  artUnfinished: (line: number) =>
    `Line ${line}: the drawing ends without its bottom wall, or a line is missing.`,
  unexpectedInArt: (line: number, column: number, got: string, allowed: readonly string[]) =>
    `Line ${line}, column ${column}: expected ${allowed.join(' or ')}, but found ${got}.`,

  badJson: (line: number, near: string) => `Line ${line}: this is not valid JSON, near ${near}.`,
  jsonCutShort: (line: number) => `Line ${line}: the JSON stops before it is complete.`,
  otherJson: () => 'This JSON is not a Mazescope file: it lacks "format": "mazescope".',
  newerVersion: (version: number, known: number) =>
    `It is in version ${version} of the format, and this Mazescope reads up to version ${known}. Use a newer Mazescope.`,
  missingField: (name: string) => `The field "${name}" is missing.`,
  wrongRowCount: (name: string, rows: number) =>
    `"${name}" must be a list of ${n(rows)} strings, one for each row.`,
  wrongRowLength: (got: number, wanted: number) => `This row has ${n(got)} symbols instead of ${n(wanted)}.`,
  unknownSymbolIn: (got: string, name: string) => `${got} has no meaning in "${name}".`,
  oneSidedPassage: (x: number, y: number) =>
    `Cell (${x}, ${y}) has a passage that is not open from the other side.`,
  badOpening: (got: string) => `An opening must be [x, y, side] on the maze's border; got ${got}.`,

  textNeedsSquares: () => 'Text can hold only square mazes. Save this one as JSON.',
  leftOut: (lost: readonly (keyof typeof LOSSES)[]) =>
    `This format leaves out ${new Intl.ListFormat('en').format(lost.map((name) => LOSSES[name]))}.`,
};

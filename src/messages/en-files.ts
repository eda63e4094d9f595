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

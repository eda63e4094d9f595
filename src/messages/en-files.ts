import { n } from './en-numbers.ts';

/** The English messages about opening files, which the first screen needs for links and saved work. */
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
  badStair: (got: string) => `A stair must be [x, y, floor], a cell below the top floor; got ${got}.`,
  badCrossing: (got: string) =>
    `A crossing must be [x, y, "vertical" or "horizontal"] inside a square maze with thin walls, beside no other, with its bridge and its tunnel open; got ${got}.`,
  badRoom: (got: string) => `A room must be a list of cells, each [x, y]; got ${got}.`,
};

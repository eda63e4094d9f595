import { n } from './en-files.ts';

const list = (items: readonly string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string =>
  new Intl.ListFormat('en', { type }).format(items);
const are = (items: readonly string[]): string => `${list(items)} ${items.length === 1 ? 'is' : 'are'}`;

/** What was understood of someone else's file, and why one could not be. */
export const readingMessages = {
  readOwnFile: (shape: string, width: number, height: number) =>
    `Mazescope file, ${shape === 'polar' ? `${height} rings` : `${width} × ${height}`}.`,
  readBlocks: (width: number, height: number, walls: readonly string[]) =>
    `Blocks, ${width} × ${height}, ${walls.length > 0 ? `${are(walls)} wall` : 'without walls'}.`,
  readWalls: (width: number, height: number) => `Thin walls, ${width} × ${height}.`,
  readMicromouse: (width: number, height: number, goalsOffCenter: number) =>
    `Micromouse, ${width} × ${height}, ${goalsOffCenter > 0 ? `goal of ${goalsOffCenter === 1 ? 'one cell' : `${goalsOffCenter} cells`} as marked` : 'goal at the center'}.`,
  readPyamaze: (width: number, height: number) =>
    `pyamaze, ${width} × ${height}, from the bottom right to the top left.`,
  readMovingAi: (width: number, height: number) => `Moving AI map, ${width} × ${height}.`,
  readTiled: (width: number, height: number) => `Tiled map, ${width} × ${height}.`,
  readPicture: (kind: 'walls' | 'blocks', width: number, height: number, isLight: boolean) =>
    `Picture of ${isLight ? 'light' : 'dark'} ${kind === 'walls' ? 'thin walls' : 'blocks'}, ${width} × ${height}.`,

  notesSkipped: (line: number, count: number) =>
    count === 1
      ? `Line ${line} was taken for a note.`
      : `${count} lines, the first of them line ${line}, were taken for notes.`,
  shortRowsFilled: (line: number, withFloor: boolean) =>
    `Short rows, the first on line ${line}, were filled up with ${withFloor ? 'floor' : 'wall'}.`,
  indentIgnored: (spaces: number) =>
    `Every row is indented by ${n(spaces)}; that was taken for a margin, not for floor.`,
  takenForFloor: (symbols: readonly string[]) => `${are(symbols)} taken for floor.`,
  digitsAreCosts: () => 'Digits were taken for the cost of entering their cell.',
  unknownWallsStand: () => 'Unknown walls (".") were taken to stand.',
  oneSidedWalls: (count: number) =>
    `Walls that only one of their two cells lists were taken to stand: ${n(count)}.`,
  wallsInDoubt: (count: number, x: number, y: number) =>
    `${count === 1 ? 'One wall was unclear,' : `${n(count)} walls were unclear, the first`} at (${x}, ${y}); compare with the picture.`,
  endChosen: (name: 'start' | 'goal', x: number, y: number) =>
    `No ${name} was marked, so it is at (${x}, ${y}).`,
  endsChosen: (areGaps: boolean, startX: number, startY: number, goalX: number, goalY: number) =>
    `${areGaps ? 'The ends are the gaps in the border:' : 'No ends were marked, so it runs'} from (${startX}, ${startY}) to (${goalX}, ${goalY}).`,
  endsGuessed: (start: string | undefined, goal: string | undefined) =>
    `${list([start && `${start} for the start`, goal && `${goal} for the goal`].flatMap((part) => part || [])).replace(' for the', ' was taken for the')}.`,
  endsByColor: () => 'Colored cells were taken for the ends, red for the goal.',
  endsFromNotes: (line: number, axes: 'xy' | 'row-column', base: number) =>
    `The ends come from line ${line} on, read as ${axes === 'xy' ? 'x, y' : 'row, column'} from ${base}.`,

  whichWall: (symbols: readonly string[]) => `Either ${list(symbols, 'disjunction')} could be the wall.`,
  wallOrFloor: (line: number, symbols: readonly string[]) =>
    `Line ${line}: ${list(symbols)} could be wall or floor.`,
  whichAxes: (line: number) => `Line ${line}: the two numbers could be x and y, or row and column.`,

  tooManyLines: (lines: number, side: number) =>
    `It has more than ${n(lines)} lines; the limit for a maze is ${n(side)} cells on a side. Use a smaller maze.`,
  lineTooLong: (line: number, side: number) =>
    `Line ${line} is too long; the limit for a maze is ${n(side)} cells on a side. Use a smaller maze.`,
  notARow: (line: number, got: string) => `Line ${line}: ${got} is not a row of a maze.`,
  blankLineInMaze: (line: number) =>
    `Line ${line} is blank, in the middle of the maze. A file can hold only one maze.`,
  tabInDrawing: (line: number) => `Line ${line} has a tab, whose width is unknown. Replace it with spaces.`,
  listUnfinished: (line: number) => `Line ${line}: the list of rows breaks off here. Check its brackets.`,
  secondStart: (line: number, firstLine: number) =>
    `Line ${line}: a second start; the first is on line ${firstLine}.`,
  noFloor: () => 'Every cell is a wall, so there is nowhere to walk.',
  otherSizeStated: (line: number, first: number, second: number, width: number, height: number) =>
    `Line ${line} gives the size as ${first} by ${second}, but the maze is ${width} wide and ${height} high.`,
  statedEndsInWall: (line: number) =>
    `Line ${line}: the start or the goal given here is in a wall, or outside the maze.`,
  artUnfinished: (line: number) =>
    `Line ${line}: the drawing ends without its bottom wall, or a line is missing.`,
  wallOutOfLine: (line: number, column: number, got: string) =>
    `Line ${line}, column ${column}: ${got} is out of line with the other walls.`,
  notACellLine: (line: number, got: string, example: string) =>
    `Line ${line}: expected a cell such as ${example}, but found ${got}.`,
  cellListedTwice: (line: number) => `Line ${line}: this cell was listed before, with other walls.`,
  cellsMissing: (count: number, width: number, height: number) =>
    `It lacks ${n(count)} of its ${width} × ${height} cells; it may have been cut short.`,
  rowsStated: (line: number, got: number, stated: number) =>
    `Line ${line}: the map has ${n(got)} rows, but its header says ${n(stated)}.`,
  columnsStated: (line: number, got: number, stated: number) =>
    `Line ${line} has ${n(got)} cells, but the header says ${n(stated)}.`,
  unknownGround: (line: number, column: number, got: string) =>
    `Line ${line}, column ${column}: ${got} has no meaning in a Moving AI map.`,

  otherTiledMap: () =>
    'It is a Tiled map without Mazescope’s tileset, or with compressed layers. Export its wall layer as CSV.',
  isScenarioList: () => 'It is a list of Moving AI scenarios, which needs its .map file with it.',
  notScenarios: () => 'It is not a Moving AI scenario file: those begin with "version".',
  notAScenario: (line: number, got: string) => `Line ${line}: ${got} is not a scenario.`,
  tooManyScenarios: (limit: number) => `It holds more than the limit of ${n(limit)} scenarios. Split it.`,
  scenarioForOtherMap: (map: string, width: number, height: number) =>
    `These scenarios are for the map ${map}, which is ${width} × ${height}.`,

  isAPicture: () => 'It is a picture; read it with readPicture().',
  pictureTooLarge: (width: number, height: number, limit: number) =>
    `The picture is ${n(width)} × ${n(height)} pixels; the limit is ${limit} megapixels. Scale it down.`,
  damagedPicture: () => 'The picture is damaged, or of a kind that cannot be decoded here.',
  needsBrowserToDecode: () =>
    'Outside the page, only PNG and JPEG pictures can be read. Convert it, or drop it on the page.',
  blankPicture: () => 'The picture is all of one tone, so it shows no walls.',
  noGridInPicture: () =>
    'The picture shows no square maze: no outer wall with straight, evenly spaced walls inside it.',
};

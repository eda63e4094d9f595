import { n } from './en-numbers.ts';

const list = (items: readonly string[], type: 'conjunction' | 'disjunction' = 'conjunction'): string =>
  new Intl.ListFormat('en', { type }).format(items);
const are = (items: readonly string[]): string => `${list(items)} ${items.length === 1 ? 'is' : 'are'}`;

type Hue = 'red' | 'orange' | 'yellow' | 'green' | 'blue' | 'purple';

/** The English messages that say how another program's file was read, or why it could not be. */
export const readingMessages = {
  readOwnFile: (hasRings: boolean, width: number, height: number, sheets: number) =>
    `Mazescope file, ${hasRings ? `${height} rings` : `${sheets > 1 ? `${sheets} × ` : ''}${width} × ${height}`}.`,
  readBlocks: (width: number, height: number, walls: readonly string[]) =>
    `Blocks, ${width} × ${height}, ${walls.length > 0 ? `${are(walls)} wall` : 'without walls'}.`,
  readWalls: (width: number, height: number) => `Thin walls, ${width} × ${height}.`,
  readCellSides: (width: number, height: number) => `Thin walls, ${width} × ${height}, listed cell by cell.`,
  readNeighbors: (width: number, height: number) =>
    `Thin walls, ${width} × ${height}, from lists of the cells that are joined.`,
  readWallBits: (
    width: number,
    height: number,
    [north, east, south, west]: readonly number[],
    areOpen: boolean,
  ) =>
    `Thin walls, ${width} × ${height}, as the sum of each cell’s ${areOpen ? 'open sides' : 'walls'}: north ${north}, east ${east}, south ${south}, west ${west}.`,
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
  wallAssumed: (walls: readonly string[], floor: string) =>
    `Nothing says which is wall, so ${list(walls)} ${walls.length === 1 ? 'was' : 'were'} taken for it and ${floor} for floor.`,
  sidesAssumed: (areOpen: boolean) =>
    `The sides that a cell lists were taken for its ${areOpen ? 'passages' : 'walls'}.`,
  legendFollowed: (line: number) => `The symbols mean what line ${line} says.`,
  pacManLayout: (extras: readonly string[]) =>
    `As in Pac-Man, it runs from "P" to the nearest "."${extras.length > 0 ? `; ${are(extras)} floor` : ''}.`,
  layersChosen: (walls: readonly string[], unread: readonly string[]) =>
    `The walls come from the ${walls.length === 1 ? 'layer' : 'layers'} ${list(walls)}${unread.length > 0 ? `; ${are(unread)} ignored` : ''}.`,
  markedEndBlocked: () => 'An end that lies in a wall, or off the map, was left out.',
  oneOfSeveralGrids: (key: string) => `It holds several grids; this is the one at ${key}.`,
  cornersNotCut: () => 'Diagonal moves never cut a corner here, although this type of map may allow it.',
  blankRowSkipped: (line: number) => `Blank rows, the first on line ${line}, were skipped.`,
  shortRowsFilled: (line: number, withFloor: boolean) =>
    `Short rows, the first on line ${line}, were filled up with ${withFloor ? 'floor' : 'wall'}.`,
  indentIgnored: (spaces: number) =>
    `Every row is indented by ${n(spaces)}; that was taken for a margin, not for floor.`,
  takenForFloor: (symbols: readonly string[]) => `${are(symbols)} taken for floor.`,
  digitsAreCosts: () => 'Digits were taken for the cost of entering their cell.',
  numbersAreDetails: () =>
    'As in Mazescope’s own arrays, 4 (a room) and 5 (a door) were read as plain floor, and the tens as a cost.',
  axesAssumed: (axes: 'xy' | 'row-column') =>
    `The two numbers of a cell were read as ${axes === 'xy' ? 'x, y' : 'row, column'}.`,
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
  endsByColor: (start: Hue | undefined, goal: Hue | undefined) =>
    start && goal
      ? `The ${start} mark was taken for the start, and the ${goal} one for the goal.`
      : `The ${start ?? goal} mark was taken for the ${start ? 'start' : 'goal'}.`,
  marksAreEnds: (startX: number, startY: number, goalX: number, goalY: number) =>
    `Going by its marks, it was taken to run from (${startX}, ${startY}) to (${goalX}, ${goalY}), although it may run the other way.`,
  flagIsGoal: () => 'The flag was taken for the goal.',
  walkerIgnored: (hue: Hue) => `The ${hue} mark was taken for a walker.`,
  straightened: (degrees: number) => `It was tilted by ${degrees}°, and has been straightened.`,
  endsFromNotes: (line: number, axes: 'xy' | 'row-column', base: number) =>
    `The ends come from line ${line} on, read as ${axes === 'xy' ? 'x, y' : 'row, column'} from ${base}.`,

  whichWall: (symbols: readonly string[]) => `Either ${list(symbols, 'disjunction')} could be the wall.`,
  whichGoal: (symbols: readonly string[]) => `Either ${list(symbols, 'disjunction')} could mark the goal.`,
  wallOrFloor: (line: number, symbols: readonly string[]) =>
    `Line ${line}: ${list(symbols)} could be wall or floor.`,
  pictureDisagrees: (
    about: 'line' | 'edge' | 'mark' | 'paper' | 'grid' | 'rest',
    count: number,
    x: number,
    y: number,
    width: number,
    height: number,
  ) => {
    const where = count === 1 ? `at (${x}, ${y})` : `in ${n(count)} places, such as (${x}, ${y})`;
    const cause = {
      line: `Its lines differ ${where}. If passages cross over each other there, they cannot be read from a picture.`,
      edge: `Its outer edge differs ${where}. If there is a window or a banner around the maze, crop it off.`,
      paper: 'Its light walls may be only paper between dark lines, as in a drawing of passages that cross.',
      grid: 'Its walls keep to a coarser grid, so its true cells may be larger.',
      rest: 'Most of what it shows lies outside that maze. If yours is elsewhere in it, crop the rest off.',
      mark: `It has a mark ${where}, which may be the start or the goal.`,
    };
    return `The picture does not match the ${width} × ${height} maze that was read from it. ${cause[about]}`;
  },
  whichAxes: (line: number) => `Line ${line}: the two numbers could be x and y, or row and column.`,

  tooManyLines: (lines: number, side: number) =>
    `It has more than ${n(lines)} lines; the limit for a maze is ${n(side)} cells on a side. Use a smaller maze.`,
  lineTooLong: (line: number, side: number) =>
    `Line ${line} is too long; the limit for a maze is ${n(side)} cells on a side. Use a smaller maze.`,
  notARow: (line: number, got: string) => `Line ${line}: ${got} is not a row of a maze.`,
  notADetail: (line: number, got: string) =>
    `Line ${line}: ${got} is none of the numbers for walls, rooms, doors and costs.`,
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
  cellListedTwice: (line: number, earlier: number) =>
    `Lines ${earlier} and ${line} list the same cell with different walls; one of them may have a typo.`,
  wallOutside: (line: number, width: number, height: number) =>
    `Line ${line}: this list has a wall outside the ${width} × ${height} cells, which are counted from 0.`,
  cellsMissing: (count: number, width: number, height: number) =>
    `It lacks ${n(count)} of its ${width} × ${height} cells; it may have been cut short.`,
  openSide: (width: number, height: number) =>
    `Passages lead out of its ${width} × ${height} cells to others that it lacks; it may have been cut short.`,
  rowsStated: (line: number, got: number, stated: number) =>
    `Line ${line}: the map has ${n(got)} rows, but its header says ${n(stated)}.`,
  columnsStated: (line: number, got: number, stated: number) =>
    `Line ${line} has ${n(got)} cells, but the header says ${n(stated)}.`,
  unknownGround: (line: number, column: number, got: string) =>
    `Line ${line}, column ${column}: ${got} has no meaning in a Moving AI map.`,

  otherRowLength: (line: number, got: number, first: number) =>
    `Line ${line}: this row has ${n(got)} cells, but the first has ${n(first)}.`,
  sidesDisagree: () => 'Its cells do not agree with their neighbors on the walls between them.',
  notAGrid: (name: string, got: string) => `${name} must be columns by rows, such as 15x11; got ${got}.`,
  gridTooSmall: () => 'A grid needs at least 2 columns and 2 rows.',
  twoRoles: (name: string) => `${name} was given two roles.`,
  oneStartOnly: () => 'Only one symbol, color or layer can be the start.',

  badXml: (line: number) => `Line ${line}: this is not valid XML; the file may have been cut short.`,
  otherMarkup: () => 'It is XML or HTML, but no Tiled map.',
  tiledNotSquare: (orientation: string) => `It is a ${orientation} Tiled map; only square tiles can be read.`,
  noTileLayer: () => 'This Tiled map has no layer with tiles.',
  tooManyLayers: (limit: number) => `It has more than the limit of ${n(limit)} layers.`,
  tooManyTiles: (limit: number) =>
    `Its layers hold more than the limit of ${n(limit)} tiles. Remove some of them.`,
  damagedLayer: (name: string, width: number, height: number) =>
    `The layer ${name} does not hold its ${width} × ${height} tiles; it may be damaged.`,
  damagedArchive: () => 'The zip file is damaged, or locked with a password.',
  noMapInArchive: () => 'It is a zip file without a Tiled map. Unpack it, or save a spreadsheet as CSV.',

  isScenarioList: () => 'It is a list of Moving AI scenarios, which needs its .map file with it.',
  notScenarios: () =>
    'It is not a Moving AI scenario file: each line of those names a map, two cells and a length.',
  notAScenario: (line: number, got: string) => `Line ${line}: ${got} is not a scenario.`,
  tooManyScenarios: (limit: number) => `It holds more than the limit of ${n(limit)} scenarios. Split it.`,
  scenarioForOtherMap: (map: string, size: string | undefined) =>
    `These scenarios are for the map ${map}${size ? `, which is ${size}` : ''}.`,
  scenarioNamesOtherMap: (map: string) => `The scenarios name another map, ${map}, but fit this one.`,
  scenarioEndBlocked: (x: number, y: number) =>
    `The scenario has an end at (${x}, ${y}), which is blocked. Trees and water are blocked here, although some older scenarios run through them.`,
  scenarioRule: () =>
    'Here trees and water are blocked, and no diagonal cuts a corner. Some published lengths were measured by other rules, or on an older map.',

  isAPicture: () => 'It is a picture; read it with readPicture().',
  needsBrowserToDecode: () =>
    'Outside the page, only PNG, JPEG, GIF and BMP pictures can be read. Convert it, or drop it on the page.',
  blankPicture: () => 'The picture is all of one tone, so it shows no walls.',
  tiltedPicture: (degrees: number) =>
    `The picture is tilted by ${degrees}°, and even straightened it shows no square maze. Scan it, or take it from straight above.`,
  noGridInPicture: () =>
    'The picture shows no square maze: no outer wall with straight, evenly spaced walls inside it.',
};

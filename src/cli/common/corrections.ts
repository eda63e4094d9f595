import { AXES, type Hints, type Reading } from '../../formats/common/reading.ts';
import { assignedRoles } from '../../formats/common/role-assignment.ts';
import { readHints } from '../../formats/hints.ts';
import { ColorRoles } from '../../formats/pictures/color-roles.ts';
import { colorNamed } from '../../formats/pictures/colors.ts';
import { quote } from '../../messages/message.ts';
import { type Flags, type FlagValues, pick } from './flags.ts';

export const READING_FLAGS: Flags = {
  wall: {
    value: 'NAME',
    repeats: true,
    about: 'The symbol, color, Tiled layer or tile that is wall. Repeat it for several; no others are.',
  },
  floor: { value: 'NAME', repeats: true, about: 'One that is floor.' },
  start: {
    value: 'X,Y|NAME',
    about: 'A cell, from the top left and from 0, with any floor or face last; or what marks it.',
  },
  goal: { value: 'X,Y|NAME', repeats: true, about: 'The same. Repeat it for several goals.' },
  ignore: { value: 'NAME', repeats: true, about: 'One that is no part of the maze.' },
  grid: { value: 'WxH', about: 'The columns and rows of cells in a picture.' },
  invert: { about: 'The picture has light walls on a dark floor. --invert=false says the opposite.' },
  axes: { value: 'ORDER', about: `How lines that place the ends are meant: ${AXES.join(' or ')}.` },
};

export type Coordinates = [x: number, y: number, z?: number];

const coordinatesIn = (text: string): Coordinates[] => {
  const [x, y, ...z] = text.split(',').map(Number);
  return /^\s*-?\d+\s*(,\s*-?\d+\s*){1,2}$/.test(text) ? [z.length > 0 ? [x, y, z[0]] : [x, y]] : [];
};
const listed = (given: FlagValues[string]): string[] =>
  given === undefined ? [] : [given].flat().map(String);

/** The ends that are given as cells. */
export function givenEnds(values: FlagValues): { start?: Coordinates; goals?: Coordinates[] } {
  const goals = listed(values.goal).flatMap(coordinatesIn);
  return {
    start: listed(values.start).flatMap(coordinatesIn)[0],
    goals: goals.length > 0 ? goals : undefined,
  };
}

export function hintsOf(values: FlagValues): Hints {
  const [start, goal] = [values.start, values.goal].map((given) => {
    const names = listed(given).filter((each) => coordinatesIn(each).length === 0);
    return names.length > 0 ? names : undefined;
  });
  return readHints({ ...pick(values, READING_FLAGS), start, goal });
}

const forShell = (name: string): string =>
  /^\w[\w-]*$/.test(name) ? name : `'${name.replaceAll("'", "'\\''")}'`;

export function asFlags(hints: Hints): string {
  const { grid, axes, invert } = hints;
  return [
    ...assignedRoles(hints).map(({ role, name }) => `--${role} ${forShell(name)}`),
    ...(grid ? [`--grid ${grid.width}x${grid.height}`] : []),
    ...(axes ? [`--axes ${axes}`] : []),
    ...(invert === undefined ? [] : [invert ? '--invert' : '--invert=false']),
  ].join(' ');
}

/** The names that were given a role, but that the file does not have. */
export function unknownNamesIn(hints: Hints, { parts = [] }: Reading): ReturnType<typeof assignedRoles> {
  return assignedRoles(hints).filter(({ name, role }) =>
    parts.every((part) => {
      const color = part.kind === 'color' ? colorNamed(part.name) : undefined;
      return color === undefined ? part.name !== name : !new ColorRoles({ [role]: [name] }).of(color);
    }),
  );
}

export const namesIn = ({ parts = [] }: Reading): string => parts.map(({ name }) => quote(name)).join(', ');

/** Flags that did nothing, and the way to correct what was assumed. */
export function adviceOn(reading: Reading, hints: Hints): string[] {
  const { summary, notices, parts = [], alternatives = [], pictureGrid } = reading;
  const isInvertible =
    pictureGrid !== undefined || summary.key === 'readWallBits' || summary.key === 'readCellSides';
  const isUncorrected = Object.keys(hints).length === 0;
  const isInDoubt =
    isUncorrected &&
    parts.length > 2 &&
    (pictureGrid !== undefined || notices.some(({ key }) => DOUBTS.includes(key)));
  const roles = parts.map(({ name, role }) => `${quote(name)} ${role}`).join(', ');
  return [
    ...unknownNamesIn(hints, reading).map(
      ({ name, role }) =>
        `--${role} was ignored: the file has no ${quote(name)}${parts.length > 0 ? `, only ${namesIn(reading)}` : ' that could have a role'}.`,
    ),
    parts[0]?.kind === 'mark' && hints.wall && '--wall was ignored: these walls are lines, not symbols.',
    hints.grid && !pictureGrid && '--grid was ignored: it is for pictures that are traced.',
    hints.invert !== undefined &&
      !isInvertible &&
      '--invert was ignored: it is for pictures that are traced.',
    hints.axes &&
      !notices.some(({ key }) => key === 'endsFromNotes' || key === 'axesAssumed') &&
      '--axes was ignored: no line of the file places the ends.',
    isUncorrected &&
      alternatives.length > 0 &&
      `If that is wrong, try ${alternatives.map(asFlags).join(', or ')}.`,
    isInDoubt &&
      alternatives.length === 0 &&
      `Roles: ${roles}. Change one with --wall, --floor, --start, --goal or --ignore${pictureGrid ? ', or the size with --grid' : ''}.`,
  ].filter((line) => typeof line === 'string');
}

/** Notices that a role was guessed. */
const DOUBTS = ['endsGuessed', 'takenForFloor', 'pacManLayout', 'layersChosen', 'digitsAreCosts'];

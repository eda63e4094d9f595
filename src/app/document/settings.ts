import { GENERATOR_IDS, SOLVER_IDS } from '../../algorithms/catalogue.ts';
import {
  choice,
  type Option,
  type RangeOption,
  range,
  text,
  toggle,
  type ValuesOf,
} from '../../algorithms/common/options.ts';
import { MAZE_OPTIONS } from '../../algorithms/recipe.ts';
import { RULE_OPTIONS } from '../../algorithms/solving.ts';
import { TWEAK_OPTIONS } from '../../algorithms/tweaks.ts';
import { gridOf, MAX_SIDE } from '../../maze/grids/create-grid.ts';
import { SHORTEST_LOOP } from '../../maze/grids/floors.ts';
import type { Shape } from '../../maze/grids/grid.ts';
import { descriptorOf } from '../../maze/grids/shapes.ts';
import { LANGUAGES, languageOfTag } from '../../messages/languages.ts';
import { type Message, message, quote, reasonOf } from '../../messages/message.ts';
import { PLAYBACK_OPTIONS } from '../../views/playback-options.ts';
import { RUNNERS_OPTION } from './races.ts';

const languages = choice(['auto', ...LANGUAGES]);
const lang = { ...languages, parse: (given: unknown) => languages.parse(given) ?? languageOfTag(given) };

export const LONGEST_WORD = 40;
const someWord = text('', LONGEST_WORD);
const word: Option<string> = {
  ...someWord,
  parse: (given) => (given === '' ? given : someWord.parse(given)),
};

/** Packed text is accepted as it is, and checked by the code that unpacks it. */
const anyText: Option<string> = { ...someWord, parse: String };

/** Everything that the panel sets and the link holds, under the link's keys. */
export const SETTINGS = {
  generator: choice(GENERATOR_IDS),
  solver: choice(SOLVER_IDS),
  ...MAZE_OPTIONS,
  /** The typed text that the mask spells. The mask alone decides the maze, so a link needs no font. */
  word,
  ...RULE_OPTIONS,
  ...TWEAK_OPTIONS,
  ...PLAYBACK_OPTIONS,
  mode: choice(['watch', 'edit', 'play', 'compare', 'code', 'mouse', 'route']),
  /** With `live`, the page shows the run of the command that is serving it. */
  live: toggle(false),
  /** The packed source of the program that is open in Code. */
  program: anyText,
  /** The route that Route replays. */
  route: anyText,
  /** The packed source of the program that is entered for the race. */
  racer: anyText,
  compare: RUNNERS_OPTION,
  lang,
  /** An embed shows only the maze, the sentence and the transport. */
  embed: toggle(false),
  /** `pseudocode` and `legend` each add that part to an embed. */
  pseudocode: toggle(false),
  legend: toggle(false),
  predict: toggle(false),
  present: toggle(false),
  /** A built-in lesson's id, or a whole lesson file, packed. */
  lesson: anyText,
  beat: range(1, 1, 1000, 'whole'),
};

export type Settings = ValuesOf<typeof SETTINGS>;
export type SettingName = keyof Settings;
export type ModeName = Settings['mode'];

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];
export const DEFAULTS = Object.fromEntries(
  SETTING_NAMES.map((name) => [name, SETTINGS[name].fallback]),
) as Settings;

/** The settings that decide the maze, which undo covers. */
export type MazeSettings = Pick<
  Settings,
  'generator' | keyof typeof MAZE_OPTIONS | keyof typeof TWEAK_OPTIONS | 'word' | 'diagonal'
>;

/** These settings belong to the viewer, and so last into and out of a lesson. */
const VIEWER_SETTINGS = [
  'theme',
  'lang',
  'look',
  'palette',
  'walls',
  'embed',
  'pseudocode',
  'legend',
  'present',
  'lesson',
  'beat',
] as const;

export const viewerSettingsOf = (settings: Settings): Partial<Settings> =>
  Object.fromEntries(VIEWER_SETTINGS.map((name) => [name, settings[name]]));

export const isInRecipe = (name: string): boolean => name === 'generator' || name in MAZE_OPTIONS;
export const isOfMaze = (name: string): name is keyof MazeSettings =>
  isInRecipe(name) || name in TWEAK_OPTIONS || name === 'word' || name === 'diagonal';

export const mazeSettingsOf = (settings: Settings): MazeSettings =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => isOfMaze(name))) as MazeSettings;

export const isSameMaze = (a: MazeSettings, b: MazeSettings): boolean =>
  SETTING_NAMES.filter(isOfMaze).every((name) => a[name] === b[name]);

/** Reads what someone typed. A bad value is reported, and gives the nearest good one or else `otherwise`. */
export function readLeniently<Value>(
  option: Option<Value>,
  name: string,
  given: unknown,
  otherwise: Value,
  report: (problem: Message) => void,
): Value {
  const exact = option.parse(given);
  if (exact !== undefined) return exact;
  report(option.complaint(name, quote(given), given));
  return option.nearest?.(given) ?? otherwise;
}

type GridSettings = Pick<Settings, 'shape' | 'width' | 'height' | 'floors' | 'wrap'>;

/** For each way in which a grid can be impossible other than by being too large, the change that mends it. */
const MENDS: Partial<Record<Message['key'], (grid: GridSettings) => Partial<GridSettings>>> = {
  triangleTooNarrow: () => ({ width: 2 }),
  spaceNeedsSquares: () => ({ floors: 1, wrap: 'none' }),
  tooSmallToWrap: ({ width }) => ({ [width < SHORTEST_LOOP ? 'width' : 'height']: SHORTEST_LOOP }),
};

function problemWith(grid: GridSettings): Message | undefined {
  try {
    return void gridOf(grid);
  } catch (error) {
    return reasonOf(error);
  }
}

/** The nearest grid that can be made. The `kept` dimension stays as it is if the other can give way. */
export function withinLimits(
  { shape, width, height, floors, wrap }: GridSettings,
  kept: 'width' | 'height',
  report: (problem: Message) => void,
): GridSettings {
  const grid = { shape, width, height, floors, wrap };
  const problem = problemWith(grid);
  if (!problem) return grid;
  const mend = MENDS[problem.key];
  if (mend) {
    report(problem);
    return withinLimits({ ...grid, ...mend(grid) }, kept, report);
  }
  const { sizeFields, hasRings } = descriptorOf(grid);
  const giving = !sizeFields.includes('width') || kept === 'width' ? 'height' : 'width';
  let [low, high] = [1, grid[giving]];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (problemWith({ ...grid, [giving]: middle })) high = middle - 1;
    else low = middle;
  }
  report(message('sizeReduced', hasRings ? 'rings' : giving, low));
  return { ...grid, [giving]: low };
}

const RINGS = range(
  DEFAULTS.height,
  1,
  withinLimits({ ...DEFAULTS, shape: 'polar', height: MAX_SIDE }, 'width', () => {}).height,
  'whole',
);

/** A circle's height is its number of rings, which has a lower limit. */
export const sizeOption = (shape: Shape, side: 'width' | 'height'): RangeOption =>
  descriptorOf({ shape }).hasRings && side === 'height' ? RINGS : SETTINGS[side];

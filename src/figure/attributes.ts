import { GENERATOR_IDS, SOLVER_IDS } from '../algorithms/catalogue.ts';
import {
  choice,
  type Option,
  pickOptions,
  range,
  readOptions,
  toggle,
  type ValuesOf,
} from '../algorithms/common/options.ts';
import { MAZE_OPTIONS } from '../algorithms/recipe.ts';
import { RULE_OPTIONS } from '../algorithms/solving.ts';
import { TWEAK_OPTIONS } from '../algorithms/tweaks.ts';
import { PHASE_CHOICES } from '../app/player/algorithm-runs.ts';
import { gridOf } from '../maze/grids/create-grid.ts';
import { PLAYBACK_OPTIONS } from '../views/playback-options.ts';

const stepNumber = range(0, 0, 1e9, 'whole');
const step: Option<number | 'end'> = {
  ...stepNumber,
  parse: (given) => (given === 'end' ? given : stepNumber.parse(given)),
};

/** A figure's attributes: first those that are keys of a link too, and then its own. */
const OPTIONS = {
  generator: choice(GENERATOR_IDS),
  solver: choice(SOLVER_IDS),
  ...MAZE_OPTIONS,
  ...RULE_OPTIONS,
  ...TWEAK_OPTIONS,
  ...PLAYBACK_OPTIONS,
  step,
  phase: choice(PHASE_CHOICES),
  controls: choice(['none', 'play', 'full'], 'play'),
  autoplay: toggle(false),
  loop: toggle(false),
  axes: toggle(false),
  editable: toggle(false),
};

/** A figure follows these too, which are text that it does not check. */
export const ATTRIBUTE_NAMES = [...Object.keys(OPTIONS), 'maze', 'aria-label'];

export type Attributes = ValuesOf<typeof OPTIONS>;

/** Throws an InputError that names the first bad attribute. */
export function readAttributes(given: Readonly<Record<string, string>>): Attributes {
  // As in HTML, a switch is on if its attribute is there without a value.
  const switchedOn = Object.entries(OPTIONS)
    .filter(([name, { fallback }]) => typeof fallback === 'boolean' && ['', name].includes(given[name]))
    .map(([name]) => [name, true]);
  const values = readOptions(OPTIONS, { ...pickOptions(OPTIONS, given), ...Object.fromEntries(switchedOn) });
  // A size can be too large although neither of its sides is.
  gridOf(values);
  return values;
}

import { choice, type Option, range, toggle } from '../algorithms/common/options.ts';
import { LOOKS, type Look } from './colors/palette.ts';
import { SCHEME_NAMES } from './colors/schemes.ts';

export const STEPS_PER_SECOND = range(120, 0.5, 10_000_000);

const orAuto = (option: Option<number>): Option<number | 'auto'> => ({
  fallback: 'auto',
  parse: (given) => (given === 'auto' ? given : option.parse(given)),
  nearest: option.nearest,
  complaint: option.complaint,
});

export const WALL_SHARE = range(0.22, 0.03, 0.7);
const USUAL_WALL_SHARES = { corridors: WALL_SHARE.fallback, lines: 0.08 };

/** Wall thickness as a share of a cell. Unless it is set, each look has its own. */
export const wallShareOf = ({ walls, look }: { walls: number | 'auto'; look: Look }): number =>
  walls === 'auto' ? USUAL_WALL_SHARES[look] : walls;

/** How a run is played and drawn. A link has these as keys, and a figure as attributes. */
export const PLAYBACK_OPTIONS = {
  speed: orAuto(STEPS_PER_SECOND),
  show: choice(['maze', 'tree', 'both']),
  theme: choice(['auto', 'dark', 'light']),
  look: choice(LOOKS),
  palette: choice(SCHEME_NAMES),
  walls: orAuto(WALL_SHARE),
  /** How far a space is folded, from 0 for its flat drawing to 1 for its solid. */
  fold: range(1, 0, 1),
  /** Whether color floods the maze at the end. */
  flood: toggle(true),
  heat: toggle(false),
  follow: toggle(false),
};

import { choice, type Option, range, toggle } from '../algorithms/common/options.ts';
import type { Speed } from '../timeline/clock/clock.ts';

export const STEPS_PER_SECOND = range(120, 0.5, 10_000_000);

const speed: Option<Speed> = {
  fallback: 'auto',
  parse: (given) => (given === 'auto' ? given : STEPS_PER_SECOND.parse(given)),
  nearest: STEPS_PER_SECOND.nearest,
  complaint: STEPS_PER_SECOND.complaint,
};

/** How a run is played and drawn. A link has these as keys, and a figure as attributes. */
export const PLAYBACK_OPTIONS = {
  speed,
  show: choice(['maze', 'tree', 'both']),
  theme: choice(['auto', 'dark', 'light']),
  /** Wall thickness, as a share of a cell. */
  walls: range(0.08, 0.03, 0.3),
  heat: toggle(false),
  follow: toggle(false),
};

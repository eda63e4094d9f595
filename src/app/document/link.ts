import { type Option, range } from '../../algorithms/options.ts';
import type { Message } from '../../messages/message.ts';
import type { Framing } from '../../views/scene/camera.ts';
import { freshSeed } from './seeds.ts';
import {
  DEFAULTS,
  readLeniently,
  SETTING_NAMES,
  SETTINGS,
  type SettingName,
  type Settings,
  withinLimits,
} from './settings.ts';

/** What a link's hash holds. */
export interface Link {
  readonly settings: Settings;
  /** Open paused here. */
  readonly step?: number | 'end';
  readonly view?: Framing;
  /** A drawn or opened maze, packed; it takes the place of the generated one. */
  readonly maze?: string;
  /** Or, for one too large for that, its name in this browser's storage. */
  readonly drawing?: string;
}

/** Longer links are cut short by mail and chat programs. */
export const LONGEST_PACKED_MAZE = 32_000;

const STEP = range(0, 0, 1e9, 'whole');
const ZOOM = range(1, 1, 10_000);
const SHARE = range(0.5, 0, 1);

/** These are written even at their defaults, so that people see what they can change. */
const ALWAYS_WRITTEN: readonly SettingName[] = ['generator', 'solver', 'width', 'height', 'seed'];

/** An upright phone gets an upright maze with cells that a finger can follow. */
export const openingSize = (): Partial<Settings> =>
  innerWidth < 600 && innerHeight > innerWidth
    ? { width: 14, height: 20 }
    : innerHeight < 500
      ? { width: 30, height: 12 }
      : {};

/**
 * Never fails: bad values are reported and replaced. Unknown keys are ignored.
 * `freshSize` is only for a link that names no maze, since any other must give the same one on every screen.
 */
export function readLink(
  hash: string,
  report: (problem: Message) => void,
  freshSize: Partial<Settings> = {},
): Link {
  const keys = new URLSearchParams(hash.replace(/^#/, ''));
  const namesMaze = ['seed', 'width', 'height', 'shape', 'mask'].some((key) => keys.has(key));
  const defaults = { ...DEFAULTS, ...(namesMaze ? {} : freshSize), seed: freshSeed() };
  const entries = SETTING_NAMES.map((name) => {
    const option: Option<unknown> = SETTINGS[name];
    const given = keys.get(name);
    return [
      name,
      given === null ? defaults[name] : readLeniently(option, name, given, defaults[name], report),
    ];
  });
  const wanted = Object.fromEntries(entries) as Settings;
  const settings = { ...wanted, ...withinLimits(wanted, 'width', report) };

  const [step, view, maze, drawing] = ['step', 'view', 'maze', 'drawing'].map(
    (key) => keys.get(key) ?? undefined,
  );
  return {
    settings,
    step: step === undefined || step === 'end' ? step : readLeniently(STEP, 'step', step, 0, report),
    view: view === undefined ? undefined : readView(view, report),
    maze,
    drawing,
  };
}

function readView(text: string, report: (problem: Message) => void): Framing {
  const parts = text.split(',');
  const problems: Message[] = [];
  const [zoom, x, y] = [ZOOM, SHARE, SHARE].map((option, i) =>
    readLeniently(option, 'view', parts[i] ?? '', option.fallback, (problem) => problems.push(problem)),
  );
  if (problems.length > 0) report(problems[0]);
  return zoom === 1 ? { zoom, x: 0.5, y: 0.5 } : { zoom, x, y };
}

export function writeLink({ settings, step, view, maze, drawing }: Link): string {
  const keys = new URLSearchParams();
  for (const name of SETTING_NAMES) {
    const value = settings[name];
    if (value !== DEFAULTS[name] || ALWAYS_WRITTEN.includes(name))
      keys.set(name, value === true ? '1' : String(value));
  }
  if (step !== undefined) keys.set('step', String(step));
  if (view) keys.set('view', [view.zoom, view.x, view.y].map((value) => Number(value.toFixed(7))).join());
  if (drawing !== undefined) keys.set('drawing', drawing);
  if (maze !== undefined) keys.set('maze', maze);
  // Commas are safe in a hash, and easier to read as they are.
  return `#${keys.toString().replaceAll('%2C', ',')}`;
}

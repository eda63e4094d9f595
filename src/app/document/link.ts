import { type Option, range } from '../../algorithms/common/options.ts';
import type { Size } from '../../maze/grids/grid.ts';
import type { Message } from '../../messages/message.ts';
import type { Bookmark } from '../../timeline/clock/phases.ts';
import type { Framing } from '../../views/scene/camera.ts';
import { freshSeed } from './seeds.ts';
import {
  DEFAULTS,
  isOfMaze,
  type ModeName,
  readLeniently,
  SETTING_NAMES,
  SETTINGS,
  type SettingName,
  type Settings,
  sizeOption,
  withinLimits,
} from './settings.ts';
import { type DocumentState, forEachMode } from './state.ts';

/** The document as a link's hash holds it. */
export interface Link extends Omit<DocumentState, 'own'> {
  /** A drawn or opened maze, packed. */
  readonly maze?: string;
  /** The storage id of a maze that is too large to be packed into the link. */
  readonly drawing?: string;
}

type Report = (problem: Message) => void;

/** Longer links are cut short by mail and chat programs. */
export const LONGEST_PACKED_MAZE = 32_000;

const STEP = range(0, 0, 1e9, 'whole');
const ZOOM = range(1, 1, 10_000);
const SHARE = range(0.5, 0, 1);

/** These settings are written even at their defaults, so that people see what they can change. */
const ALWAYS_WRITTEN: readonly SettingName[] = ['generator', 'solver', 'width', 'height', 'seed'];
const RACE_SETTINGS = SETTING_NAMES.filter(isOfMaze);

/** The link's key for a timeline's step is `step` for the current mode, and `<mode>.step` for any other. */
const stepKey = (timeline: ModeName, { mode }: Settings): string =>
  timeline === mode ? 'step' : `${timeline}.step`;

/**
 * Reads a link, reporting and replacing bad values, and ignoring unknown keys. `freshSize` is only for a link that
 * names no maze, since any other link must give the same maze on every screen.
 */
export function readLink(hash: string, report: Report, freshSize?: Size): Link {
  const keys = new URLSearchParams(hash.replace(/^#/, ''));
  const namesMaze = ['seed', 'width', 'height', 'shape', 'floors', 'wrap', 'mask'].some((key) =>
    keys.has(key),
  );
  const defaults = { ...DEFAULTS, ...(!namesMaze && freshSize), seed: freshSeed() };
  const shape = SETTINGS.shape.parse(keys.get('shape')) ?? DEFAULTS.shape;
  const valuesAt = (prefix: string, names: readonly SettingName[]): Partial<Settings> => {
    const given = names.filter((name) => keys.has(prefix + name));
    const entries = given.map((name) => {
      const option: Option<unknown> = name === 'height' ? sizeOption(shape, name) : SETTINGS[name];
      return [name, readLeniently(option, prefix + name, keys.get(prefix + name), defaults[name], report)];
    });
    return Object.fromEntries(entries);
  };
  const wanted = { ...defaults, ...valuesAt('', SETTING_NAMES) };
  const settings = { ...wanted, ...withinLimits(wanted, 'width', report) };

  const bookmarkOf = (timeline: ModeName): Bookmark => {
    const key = stepKey(timeline, settings);
    const step = keys.get(key);
    return step === null ? {} : { step: step === 'end' ? step : readLeniently(STEP, key, step, 0, report) };
  };
  const [view, maze, drawing] = ['view', 'maze', 'drawing'].map((key) => keys.get(key) ?? undefined);
  return {
    settings,
    race: valuesAt('compare.', RACE_SETTINGS),
    bookmarks: forEachMode(bookmarkOf),
    view: view === undefined ? undefined : readView(view, report),
    maze,
    drawing,
  };
}

export const isLinkKey = (key: string): boolean =>
  [...SETTING_NAMES, 'step', 'view', 'maze', 'drawing'].includes(key.replace(/^\w+\./, ''));

function readView(text: string, report: Report): Framing | undefined {
  const parts = text.split(',');
  const problems: Message[] = [];
  const [zoom, x, y] = [ZOOM, SHARE, SHARE].map((option, i) =>
    readLeniently(option, 'view', parts[i] ?? '', option.fallback, (problem) => problems.push(problem)),
  );
  if (problems.length > 0) report(problems[0]);
  return zoom === 1 ? undefined : { zoom, x, y };
}

export function writeLink({ settings, race, bookmarks, view, maze, drawing }: Link): string {
  const keys = new URLSearchParams();
  const write = (key: string, value: unknown): void => {
    if (value !== undefined) keys.set(key, String(typeof value === 'boolean' ? Number(value) : value));
  };
  for (const name of SETTING_NAMES)
    if (settings[name] !== DEFAULTS[name] || ALWAYS_WRITTEN.includes(name)) write(name, settings[name]);
  // A link to a maze should not give away a program.
  if (settings.mode !== 'code') keys.delete('program');
  if (settings.mode !== 'compare') keys.delete('racer');
  if (settings.mode !== 'route') keys.delete('route');
  for (const name of RACE_SETTINGS) write(`compare.${name}`, race[name]);
  for (const timeline of SETTINGS.mode.choices) write(stepKey(timeline, settings), bookmarks[timeline].step);
  write('view', view && [view.zoom, view.x, view.y].map((value) => Number(value.toFixed(7))));
  write('drawing', drawing);
  write('maze', maze);
  // The punctuation in a view or a race is safe in a hash, and easier to read unescaped.
  return `#${keys.toString().replace(/%2C|%3A|%3D/g, decodeURIComponent)}`;
}

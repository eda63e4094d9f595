import { type Option, range } from '../engine/options.ts';
import type { Message } from '../messages/message.ts';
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
}

const STEP = range(0, 0, 2 ** 32, 'whole');

/** These are written even at their defaults, so that people see what they can change. */
const ALWAYS_WRITTEN: readonly SettingName[] = ['generator', 'solver', 'width', 'height', 'seed'];

/** Never fails: bad values are reported and replaced. Unknown keys are ignored. */
export function readLink(hash: string, report: (problem: Message) => void): Link {
  const keys = new URLSearchParams(hash.replace(/^#/, ''));
  const defaults = { ...DEFAULTS, seed: freshSeed() };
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

  const step = keys.get('step');
  if (step === null) return { settings };
  return { settings, step: step === 'end' ? step : readLeniently(STEP, 'step', step, 0, report) };
}

export function writeLink({ settings, step }: Link): string {
  const keys = new URLSearchParams();
  for (const name of SETTING_NAMES) {
    const value = settings[name];
    if (value !== DEFAULTS[name] || ALWAYS_WRITTEN.includes(name))
      keys.set(name, value === true ? '1' : String(value));
  }
  if (step !== undefined) keys.set('step', String(step));
  // Commas are safe in a hash, and easier to read as they are.
  return `#${keys.toString().replaceAll('%2C', ',')}`;
}

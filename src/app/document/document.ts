import type { Message } from '../../messages/message.ts';
import { SETTING_NAMES, type SettingName, type Settings, withinLimits } from './settings.ts';

export type Changes = ReadonlySet<SettingName>;

/** The current settings, and who wants to know when they change. */
export class Store {
  private readonly listeners: ((changes: Changes) => void)[] = [];

  constructor(
    private current: Settings,
    private readonly report: (problem: Message) => void,
  ) {}

  get settings(): Settings {
    return this.current;
  }

  update(patch: Partial<Settings>): void {
    const before = this.current;
    const wanted = { ...before, ...patch };
    const kept = wanted.height !== before.height && wanted.width === before.width ? 'height' : 'width';
    this.current = { ...wanted, ...withinLimits(wanted, kept, this.report) };
    const changes = new Set(SETTING_NAMES.filter((name) => this.current[name] !== before[name]));
    if (changes.size > 0) for (const listener of this.listeners) listener(changes);
  }

  subscribe(listener: (changes: Changes) => void): void {
    this.listeners.push(listener);
  }
}

import type { Option } from '../../algorithms/options.ts';
import { readLeniently, SETTINGS, type Settings } from '../document/settings.ts';
import type { Context } from '../modes/mode.ts';
import { words } from '../text/words.ts';
import type { Control, Folder } from './folder.ts';

type LabelledSetting = keyof typeof words.panel.labels;
type ListedSetting = keyof typeof words.panel.choices;

/** A control for one of the store's settings. What is typed into it is read like a link's value. */
export function settingControl<Name extends LabelledSetting>(
  { store, toasts }: Context,
  name: Name,
  when?: () => boolean,
): Control<Settings[Name], unknown> {
  const label = words.panel.labels[name];
  const option: Option<unknown> = SETTINGS[name];
  return {
    label,
    when,
    get: () => store.settings[name],
    set: (given) =>
      store.update({ [name]: readLeniently(option, label, given, store.settings[name], toasts.warn) }),
  };
}

export function addChoice(folder: Folder, context: Context, name: ListedSetting, when?: () => boolean): void {
  folder.list<string>(settingControl(context, name, when), () => Object.entries(words.panel.choices[name]));
}

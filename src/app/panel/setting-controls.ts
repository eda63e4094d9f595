import type { Option } from '../../algorithms/common/options.ts';
import { descriptorOf } from '../../maze/grids/shapes.ts';
import type { Gesture, MazeDocument } from '../document/document.ts';
import { readLeniently, SETTINGS, type Settings, sizeOption } from '../document/settings.ts';
import { words } from '../text/words.ts';
import type { Control, Folder } from './folder.ts';
import { SIZE_SCALE } from './scales.ts';

type LabelledSetting = keyof typeof words.panel.labels;
type ListedSetting = keyof typeof words.panel.choices;

/** A control for one of the document's settings. What is typed into it is read like a link's value. */
export function settingControl<Name extends LabelledSetting>(
  doc: MazeDocument,
  name: Name,
  when?: () => boolean,
): Control<Settings[Name], unknown> {
  const label = words.panel.labels[name];
  const option: Option<unknown> = SETTINGS[name];
  return {
    label,
    when,
    moves: ['loops', 'weave', 'ends'].includes(name) ? 'maze' : name === 'costs' ? 'verdict' : undefined,
    get: () => doc.settings[name],
    set(given, gesture) {
      const value = readLeniently(option, label, given, doc.settings[name], doc.report);
      if (value !== doc.settings[name]) doc.change({ [name]: value }, gesture);
    },
  };
}

export function addChoice(
  folder: Folder,
  doc: MazeDocument,
  name: ListedSetting,
  when?: () => boolean,
): void {
  folder.list<string>(settingControl(doc, name, when), () => Object.entries(words.panel.choices[name]));
}

/** Adds sliders for the width and height, or the number of rings, of the maze in view. */
export function addSizes(
  folder: Folder,
  doc: MazeDocument,
  resize: (side: 'width' | 'height', size: number, gesture?: Gesture) => void,
): void {
  const shown = (): Pick<Settings, 'shape' | 'width' | 'height'> => doc.own ?? doc.settings;
  for (const side of ['width', 'height'] as const) {
    const label = (): string => {
      const { hasRings, outline } = descriptorOf(shown());
      return hasRings ? words.panel.rings : outline === 'net' ? words.panel.edge : words.panel.labels[side];
    };
    const set = (given: unknown, gesture?: Gesture): void => {
      const size = readLeniently(sizeOption(shown().shape, side), label(), given, shown()[side], doc.report);
      if (size !== shown()[side]) resize(side, size, gesture);
    };
    const when = (): boolean => descriptorOf(shown()).sizeFields.includes(side);
    folder.slider({ label, when, set, moves: 'maze', get: () => shown()[side] }, SIZE_SCALE);
  }
}

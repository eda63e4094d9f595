import { DIALS, type DialName, SOLVER_DIALS } from '../../algorithms/catalogue.ts';
import type { Dial, DialWords } from '../../algorithms/common/dials.ts';
import type { Gesture, MazeDocument } from '../document/document.ts';
import { readLeniently } from '../document/settings.ts';
import { words } from '../text/words.ts';
import type { Folder } from './folder.ts';
import { linearScale } from './scales.ts';

interface DialBinding {
  when(): boolean;
  get(): string | number;
  set(value: string | number, gesture?: Gesture): void;
  /** Tells screen readers whose dial this is, where the panel has the same dial more than once. */
  readonly owner?: string;
}

/** A slider or a list, as the dial's row in its algorithm's table says. */
export function addDial(
  folder: Folder,
  doc: MazeDocument,
  name: DialName,
  binding: DialBinding,
): HTMLElement {
  const dial: Dial = DIALS[name];
  const { label, help, names = {} }: DialWords & { names?: Record<string, string> } = words.panel.dials[name];
  const set = (given: unknown, gesture?: Gesture): void => {
    const value = readLeniently<string | number>(dial, label, given, binding.get(), doc.report);
    if (value !== binding.get()) binding.set(value, gesture);
  };
  const control = { ...binding, label, help, set, moves: name in SOLVER_DIALS ? 'verdict' : 'maze' } as const;
  return 'step' in dial
    ? folder.slider(
        { ...control, get: () => Number(binding.get()) },
        linearScale(dial.min, dial.max, dial.step),
      )
    : folder.list({ ...control, get: () => String(binding.get()) }, () => Object.entries(names));
}

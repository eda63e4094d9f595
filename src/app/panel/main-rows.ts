import { hasFloorsOrWrap } from '../../maze/grids/shapes.ts';
import { STEPS_PER_SECOND } from '../../views/playback-options.ts';
import type { MazeDocument } from '../document/document.ts';
import { SETTINGS } from '../document/settings.ts';
import { words } from '../text/words.ts';
import { FORM_NAMES, type FormName, nameOfForm, useForm } from './choose-form.ts';
import { useSize } from './choose-outline.ts';
import type { Folder } from './folder.ts';
import { linearScale, speedScale } from './scales.ts';
import { addSizes, settingControl } from './setting-controls.ts';

export function addMainRows(folder: Folder, doc: MazeDocument): void {
  const text = words.panel;
  folder.list<FormName>(
    {
      label: text.labels.shape,
      get: () => nameOfForm(doc.own ?? doc.settings),
      set: (name) => useForm(doc, name),
    },
    () => FORM_NAMES.map((name) => [name, text.choices.shape[name]]),
  );
  addSizes(folder, doc, (side, size, gesture) => {
    if (!doc.own) return useSize(doc, side, size, gesture);
    const { shape, floors, wrap, width, height } = doc.own;
    doc.change(
      { shape, floors, wrap, width: Math.min(width, SETTINGS.width.max), height, [side]: size },
      gesture,
    );
  });
  folder.slider(
    settingControl(doc, 'floors', () => !doc.own && hasFloorsOrWrap(doc.settings)),
    linearScale(SETTINGS.floors.min, SETTINGS.floors.max, 1),
  );
  addSpeed(folder, doc);
  folder.button(text.newMaze, () => doc.newMaze());
}

/** The slider's first stop, 0, is the automatic speed. */
export function addSpeed(folder: Folder, doc: MazeDocument): void {
  const { auto, perSecond } = words.panel;
  const speed = settingControl(doc, 'speed', () => doc.settings.mode !== 'play');
  folder.slider(
    {
      ...speed,
      get: () => (doc.settings.speed === 'auto' ? 0 : doc.settings.speed),
      set(given) {
        const typed = String(given).replace(/\/.*/, '').trim().toLowerCase();
        speed.set(given === 0 || ['', auto.toLowerCase()].includes(typed) ? 'auto' : typed);
      },
    },
    speedScale(STEPS_PER_SECOND.min, STEPS_PER_SECOND.max),
    (value) => (value === 0 ? auto : value < 100_000 ? perSecond(value) : String(value)),
  );
}

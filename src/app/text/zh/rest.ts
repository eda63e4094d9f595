import { chinese as messages } from '../../../messages/zh.ts';
import type { LaterWords } from '../en/rest.ts';
import { code } from './code.ts';
import { compare } from './compare.ts';
import { exporting, help, opening, reading } from './dialogs.ts';
import { gallery } from './gallery.ts';
import { lessons } from './lessons.ts';
import { edit, walk } from './modes.ts';
import { mouse } from './mouse.ts';
import { predict } from './predict.ts';
import { readout, steer, touch } from './touch.ts';

export const rest: LaterWords = {
  messages,
  code,
  compare,
  edit,
  exporting,
  gallery,
  help,
  lessons,
  mouse,
  opening,
  predict,
  reading,
  readout,
  steer,
  touch,
  walk,
};

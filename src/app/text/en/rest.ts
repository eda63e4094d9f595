import { english as messages } from '../../../messages/en.ts';
import { code } from './code.ts';
import { compare } from './compare.ts';
import { exporting, help, opening, reading } from './dialogs.ts';
import { gallery } from './gallery.ts';
import { lessons } from './lessons.ts';
import { edit, walk } from './modes.ts';
import { mouse } from './mouse.ts';
import { predict } from './predict.ts';
import { refusals } from './refusals.ts';
import { readout, steer, touch } from './touch.ts';

export const rest = {
  messages: { ...messages, ...refusals },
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

/** The words of the parts that load after the first screen. */
export type LaterWords = typeof rest;

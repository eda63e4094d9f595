import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { FontReader } from './typefaces.ts';

export const readFont: FontReader = (file) =>
  readFile(createRequire(import.meta.url).resolve(`@fontsource/inter/files/${file}`));

import { lessons as en } from '../text/en/lessons.ts';
import { inOwnLanguage } from '../text/words.ts';
import { lessons as zh } from '../text/zh/lessons.ts';

/** They load with the lessons, well after the page has chosen its language. */
export const text = inOwnLanguage({ en, zh });

import { lessons as english } from '../text/en/lessons.ts';
import { words } from '../text/words.ts';
import { lessons as chinese } from '../text/zh/lessons.ts';

/** They load with the lessons, well after the page has chosen its language. */
export const text = words.locale === 'en' ? english : chinese;

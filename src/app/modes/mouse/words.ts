import { mouse as english } from '../../text/en/mouse.ts';
import { words } from '../../text/words.ts';
import { mouse as chinese } from '../../text/zh/mouse.ts';

/** They load with the mode, well after the page has chosen its language. */
export const text = words.locale === 'en' ? english : chinese;

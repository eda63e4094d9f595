import { code as english } from '../../text/en/code.ts';
import { words } from '../../text/words.ts';
import { code as chinese } from '../../text/zh/code.ts';

/** Code's words load with it, well after the page has chosen its language. */
export const text = words.locale === 'en' ? english : chinese;

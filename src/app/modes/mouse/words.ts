import { mouse as en } from '../../text/en/mouse.ts';
import { inOwnLanguage } from '../../text/words.ts';
import { mouse as zh } from '../../text/zh/mouse.ts';

/** They load with the mode, well after the page has chosen its language. */
export const text = inOwnLanguage({ en, zh });

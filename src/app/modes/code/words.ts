import { code as en } from '../../text/en/code.ts';
import { inOwnLanguage } from '../../text/words.ts';
import { code as zh } from '../../text/zh/code.ts';

/** Code's words load with it, well after the page has chosen its language. */
export const text = inOwnLanguage({ en, zh });

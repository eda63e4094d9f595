import { predict as en } from '../../../text/en/predict.ts';
import { inOwnLanguage } from '../../../text/words.ts';
import { predict as zh } from '../../../text/zh/predict.ts';

/** They load with the first question, well after the page has chosen its language. */
export const text = inOwnLanguage({ en, zh });

import { predict as english } from '../../../text/en/predict.ts';
import { words } from '../../../text/words.ts';
import { predict as chinese } from '../../../text/zh/predict.ts';

/** They load with the first question, well after the page has chosen its language. */
export const text = words.locale === 'en' ? english : chinese;

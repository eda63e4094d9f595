import { english } from './en.ts';
import { InputError, type Message, type Wording, worded } from './message.ts';

export const inWords = (said: Message, wording: Wording = english): string => worded(said, wording);

InputError.describe = inWords;

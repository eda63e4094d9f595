import { english } from './en.ts';
import { InputError, type Message, type Wording } from './message.ts';

export function inWords({ key, values, line }: Message, wording: Wording = english): string {
  const text = (wording[key] as (...values: readonly unknown[]) => string)(...values);
  return line === undefined ? text : wording.onLine(line, text);
}

InputError.describe = inWords;

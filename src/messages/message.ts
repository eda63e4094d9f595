import type { english } from './en.ts';

/** Every message's wording in one language. */
export type Wording = typeof english;
type MessageKey = keyof Wording;

/** Something to tell the user, not yet in any language. Plain data, so it can leave a worker. */
export interface Message {
  readonly key: MessageKey;
  readonly values: readonly unknown[];
  /** The line of the file that the message is about, unless its own text names the line. */
  readonly line?: number;
}

export function message<Key extends MessageKey>(key: Key, ...values: Parameters<Wording[Key]>): Message {
  return { key, values };
}

export function worded({ key, values, line }: Message, wording: Wording): string {
  const text = (wording[key] as (...values: readonly unknown[]) => string)(...values);
  return line === undefined ? text : wording.onLine(line, text);
}

/** A fault in what the user gave us, as opposed to a bug of ours. */
export class InputError extends Error {
  override readonly name = 'InputError';

  /**
   * `wording.ts` replaces this with English text. Workers pass on only the message's data, so they need no
   * language.
   */
  static describe = ({ key }: Message): string => key;

  constructor(readonly reason: Message) {
    super(InputError.describe(reason));
  }
}

export function refuse<Key extends MessageKey>(key: Key, ...values: Parameters<Wording[Key]>): never {
  throw new InputError(message(key, ...values));
}

export function reasonOf(error: unknown): Message {
  if (error instanceof InputError) return error.reason;
  return message('unexpected', error instanceof Error ? error.message : String(error));
}

/** A value as it may appear inside a message: quoted if it is text, and never long. */
export function quote(value: unknown): string {
  const isData = typeof value === 'object' && value !== null;
  const letters = [...(isData ? JSON.stringify(value) : String(value)).slice(0, 100)];
  const short = letters.length > 40 ? `${letters.slice(0, 40).join('')}…` : letters.join('');
  // Only control characters are escaped.
  const visible = short.replace(/\p{Cc}/gu, (letter) => JSON.stringify(letter).slice(1, -1));
  return typeof value === 'string' ? `"${visible}"` : short;
}

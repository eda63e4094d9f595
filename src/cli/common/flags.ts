import { parseArgs } from 'node:util';
import { quote } from '../../messages/message.ts';

/** A fault in how the command was called, or in the files that it was pointed at. */
export class UsageError extends Error {}

export interface Flag {
  /** What stands for the flag's value in the help; a switch has none. */
  readonly value?: string;
  readonly about: string;
  readonly short?: string;
  readonly repeats?: boolean;
}

export type Flags = Readonly<Record<string, Flag>>;
export type FlagValues = Readonly<Record<string, string | boolean | string[] | undefined>>;

/** What a command can take besides flags, as its help writes it. */
export const OPERANDS = {
  nothing: '',
  'one file': ' FILE',
  mazes: ' MAZE...',
  'mazes and a command': ' MAZE...',
  'any mazes and a command': ' [MAZE...]',
  'a program': ' FILE [ARG...]',
};

export interface Command {
  readonly about: string;
  readonly takes: keyof typeof OPERANDS;
  readonly flags: Flags;
  /** Returns the exit status. */
  run(values: FlagValues, files: readonly string[], command: readonly string[]): Promise<number>;
}

/** With `endsAtFile`, the words after the first file are not ours, and are returned with it. */
export function parseFlags(
  words: readonly string[],
  flags: Flags,
  endsAtFile: boolean,
): { values: FlagValues; files: string[] } {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, short, repeats = false }]) => [
      name,
      {
        type: value ? ('string' as const) : ('boolean' as const),
        multiple: repeats,
        ...(short && { short }),
      },
    ]),
  );
  // Not strict, so that a value may begin with a dash, as the wall symbol "-1" does.
  const { values, positionals, tokens } = parseArgs({
    args: [...words],
    options,
    strict: false,
    tokens: true,
  });
  const end = endsAtFile ? tokens.find(({ kind }) => kind === 'positional')?.index : undefined;
  if (end !== undefined) return { ...parseFlags(words.slice(0, end), flags, false), files: words.slice(end) };
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const known = Object.keys(flags).map((name) => `--${name}`);
    if (!Object.hasOwn(flags, token.name))
      throw new UsageError(
        `There is no flag ${quote(token.rawName)} here. The flags are ${known.join(', ')}.`,
      );
    const { value } = flags[token.name];
    if (value && (token.value === undefined || (!token.inlineValue && known.includes(token.value))))
      throw new UsageError(`${token.rawName} needs a value: ${value}.`);
  }
  return { values: values as FlagValues, files: positionals };
}

/** The values of one group of flags. */
export const pick = (values: FlagValues, flags: Flags): FlagValues =>
  Object.fromEntries(Object.keys(flags).map((name) => [name, values[name]]));

export const isOn = (value: FlagValues[string]): boolean =>
  value !== undefined && value !== 'false' && value !== '0';

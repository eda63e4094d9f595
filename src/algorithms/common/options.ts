import { InputError, type Message, message, quote, refuse } from '../../messages/message.ts';

/** Describes one setting. The library, the link, the panel and the command line all read the setting through this. */
export interface Option<Value> {
  readonly fallback: Value;
  /** Reads a value, or returns undefined if `given` is not one. Text stands for what it spells, as in a link. */
  parse(given: unknown): Value | undefined;
  /** The message that refuses a value. `got` is `given`, quoted for a message. */
  complaint(name: string, got: string, given?: unknown): Message;
  /** The closest allowed value to one that was refused. */
  nearest?(given: unknown): Value | undefined;
}

export interface RangeOption extends Option<number> {
  readonly min: number;
  readonly max: number;
}

export interface ChoiceOption<Value extends string> extends Option<Value> {
  readonly choices: readonly Value[];
}

export type OptionTable = Readonly<Record<string, Option<unknown>>>;
export type ValuesOf<Table extends OptionTable> = { readonly [Name in keyof Table]: Table[Name]['fallback'] };

function toNumber(given: unknown): number {
  if (typeof given === 'number') return given;
  if (typeof given !== 'string' || given.trim() === '') return Number.NaN;
  // Accept thousands separators, which our own messages write, and the full-width digits of a Chinese
  // keyboard.
  const plain = given.normalize('NFKC').trim();
  return Number(/^[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(plain) ? plain.replaceAll(',', '') : plain);
}

export function range(fallback: number, min: number, max: number, kind?: 'whole'): RangeOption {
  const nearest = (given: unknown): number | undefined => {
    const value = Math.min(max, Math.max(min, toNumber(given)));
    if (Number.isNaN(value)) return undefined;
    return kind === 'whole' ? Math.round(value) : value;
  };
  return {
    fallback,
    min,
    max,
    nearest,
    parse: (given) => (nearest(given) === toNumber(given) ? nearest(given) : undefined),
    complaint: (name, got) =>
      message(kind === 'whole' ? 'notAWholeNumber' : 'notANumber', name, got, min, max),
  };
}

export function choice<const Value extends string>(
  choices: readonly Value[],
  fallback: NoInfer<Value> = choices[0],
): ChoiceOption<Value> {
  return {
    fallback,
    choices,
    parse: (given) => choices.find((value) => value === given),
    complaint: (name, got) => message('notAChoice', name, got, choices),
  };
}

export function toggle(fallback: boolean): Option<boolean> {
  const spellings = new Map([
    ['true', true],
    ['1', true],
    ['false', false],
    ['0', false],
  ]);
  return {
    fallback,
    parse: (given) => spellings.get(String(given)),
    complaint: (name, got) => message('notASwitch', name, got),
  };
}

export function text(fallback: string, longest: number): Option<string> {
  return {
    fallback,
    parse(given) {
      if (typeof given !== 'string' && !Number.isFinite(given)) return undefined;
      // The same letters must give the same value, however a keyboard composed them.
      const value = String(given).normalize();
      return value.length > 0 && value.length <= longest ? value : undefined;
    },
    complaint: (name, got) => message('notText', name, got, longest),
  };
}

export const defaultsOf = <Table extends OptionTable>(table: Table): ValuesOf<Table> =>
  Object.fromEntries(
    Object.entries(table).map(([name, { fallback }]) => [name, fallback]),
  ) as ValuesOf<Table>;

/** Fills in the defaults, and refuses anything wrong or unknown. `others` are names that the caller reads. */
export function readOptions<Table extends OptionTable>(
  table: Table,
  given: unknown,
  others: readonly string[] = [],
): ValuesOf<Table> {
  if (typeof given !== 'object' || given === null) refuse('notOptions', quote(given));
  const known = [...Object.keys(table), ...others];
  const values: Record<string, unknown> = defaultsOf(table);
  for (const [name, raw] of Object.entries(given)) {
    if (raw === undefined || others.includes(name)) continue;
    if (!known.includes(name)) refuse('unknownOption', quote(name), known);
    values[name] = table[name].parse(raw);
    if (values[name] === undefined) throw new InputError(table[name].complaint(name, quote(raw)));
  }
  return values as ValuesOf<Table>;
}

/** Picks the values of a table's options out of a larger set. */
export function pickOptions<Table extends OptionTable>(
  table: Table,
  values: ValuesOf<Table> | Readonly<Record<string, unknown>>,
): ValuesOf<Table> {
  return Object.fromEntries(Object.keys(table).map((name) => [name, values[name]])) as ValuesOf<Table>;
}

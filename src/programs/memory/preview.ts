import type { Language } from '../protocol/task.ts';
import { type HeapObject, isHeapObject, isList, type Value } from './values.ts';

const MOST_ITEMS = 5;
/** The items at a long list's beginning that are shown. */
const FIRST = [0, 1, 2];
const LONGEST_TEXT = 40;
const PYTHON_WORDS: Readonly<Record<string, string>> = { true: 'True', false: 'False', null: 'None' };

/**
 * A value in a few words, as its language would write it. The time that this takes does not grow with the
 * value's size. `shown` is given the objects whose change would change the words.
 */
export function preview(value: Value, language: Language, shown: HeapObject[] = [], depth = 0): string {
  if (typeof value === 'string')
    return `'${value.slice(0, LONGEST_TEXT).replaceAll('\n', '\\n')}${value.length > LONGEST_TEXT ? '…' : ''}'`;
  if (typeof value === 'number')
    return String(Number.isInteger(value) ? value : Number(value.toPrecision(6)));
  if (!isHeapObject(value)) return language === 'python' ? PYTHON_WORDS[String(value)] : String(value);
  const { kind, type, entries, size } = value;
  if (kind === 'other') return type;
  if (value.id < 0) return `(${value.items[0]}, ${value.items[1]})`;
  shown.push(value);
  const items = value.isCopy ? FIRST.map((at) => value.at(at) ?? null) : value.items;
  // A grid is shown by its size alone.
  if (
    size > 1 &&
    isList(items[0]) &&
    items[0].size > 4 &&
    items[0].type !== 'tuple' &&
    !isHeapObject(items[0].at(0))
  )
    return `${items[0].size} × ${size}`;

  const [open, close] = type === 'tuple' ? '()' : kind === 'list' ? '[]' : '{}';
  const name = kind === 'object' && type !== 'Object' ? type : '';
  const inner = (each: Value): string => preview(each, language, shown, depth + 1);
  if (depth > 1 && (size > 3 || [...items, ...entries.values()].some(isHeapObject)))
    return `${name}${open}…${close}`;
  const most = depth === 0 ? MOST_ITEMS : 3;
  const parts = items.slice(0, size > most ? most - 2 : most).map(inner);
  for (const [key, each] of entries) {
    if (parts.length === most) break;
    parts.push(kind === 'set' ? inner(key) : `${kind === 'object' ? key : inner(key)}: ${inner(each)}`);
  }
  // A list's end is where things happen.
  if (size > most) parts.push('…', ...value.last(2).map(inner));
  return `${depth === 0 && size > most && kind !== 'object' ? `(${size}) ` : ''}${name}${open}${parts.join(', ')}${close}`;
}

import { format, inspect } from 'node-inspect-extracted';

const VALUES = Symbol();
const isObject = (value: unknown): value is Record<PropertyKey, unknown> =>
  typeof value === 'object' && value !== null;

/** What Node's `console.table` prints for a list or an object, which is how many scripts show their maze. */
export function tableOf(data: unknown): string {
  if (!isObject(data)) return format(data);
  const rows = Object.entries(data).map(([index, row]): [string, Record<PropertyKey, unknown>] => [
    index,
    isObject(row) ? row : { [VALUES]: row },
  ]);
  const keys: PropertyKey[] = Object.keys(Object.assign({}, ...rows.map(([, row]) => row)));
  if (rows.some(([, row]) => VALUES in row)) keys.push(VALUES);
  const lines = [
    ['(index)', ...keys.map((key) => (key === VALUES ? 'Values' : String(key)))],
    ...rows.map(([index, row]) => [
      index,
      ...keys.map((key) =>
        key in row ? inspect(row[key], { depth: 0, maxArrayLength: 3, breakLength: Infinity }) : '',
      ),
    ]),
  ];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  const rule = ([left, middle, right]: string): string =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(middle) + right;
  const [head, ...body] = lines.map(
    (line) => `│ ${line.map((cell, column) => cell.padEnd(widths[column])).join(' │ ')} │`,
  );
  return [rule('┌┬┐'), head, rule('├┼┤'), ...body, rule('└┴┘')].join('\n');
}

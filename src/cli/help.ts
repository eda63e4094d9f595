import type { Command } from './flags.ts';

const WIDTH = 100;

function table(rows: readonly (readonly [string, string])[]): string {
  const indent = Math.max(...rows.map(([name]) => name.length)) + 4;
  const wrap = new RegExp(`(.{1,${WIDTH - indent}})(?: |$)`, 'g');
  const wrapped = (about: string): string => about.replace(wrap, `$1\n${' '.repeat(indent)}`).trimEnd();
  return rows.map(([name, about]) => `  ${name}`.padEnd(indent) + wrapped(about)).join('\n');
}

export function overview(commands: Readonly<Record<string, Command>>): string {
  return `Usage: mazescope [COMMAND] [FILE] [FLAGS]

${table(Object.entries(commands).map(([name, { takesFile, about }]) => [takesFile ? `${name} FILE` : name, about]))}

FILE is a maze in any known format, or - for standard input.
"mazescope COMMAND --help" lists a command's flags, and --version prints the version.
Exit status: 0 done, 1 no route, 2 bad input or usage, 3 the solver gave up.`;
}

export function helpFor(name: string, { takesFile, about, flags }: Command): string {
  const rows = Object.entries(flags).map(([flag, { short, value, about: meaning }]): [string, string] => [
    `${short ? `-${short}, ` : ''}--${flag}${value ? ` ${value}` : ''}`,
    meaning,
  ]);
  return `Usage: mazescope ${name}${takesFile ? ' FILE' : ''} [FLAGS]\n\n${about}\n\n${table(rows)}`;
}

import { type Command, OPERANDS } from './common/flags.ts';

const WIDTH = 100;

function table(rows: readonly (readonly [string, string])[]): string {
  const indent = Math.max(...rows.map(([name]) => name.length)) + 4;
  const wrap = new RegExp(`(.{1,${WIDTH - indent}})(?: |$)`, 'g');
  const wrapped = (about: string): string => about.replace(wrap, `$1\n${' '.repeat(indent)}`).trimEnd();
  return rows.map(([name, about]) => `  ${name}`.padEnd(indent) + wrapped(about)).join('\n');
}

export function overview(commands: Readonly<Record<string, Command>>): string {
  return `Usage: mazescope [COMMAND] [FILE] [FLAGS]

${table(Object.entries(commands).map(([name, { takes, about }]) => [name + OPERANDS[takes], about]))}

FILE is a maze in any known format, or - for standard input. MAZE is a file, a folder or a pattern.
"mazescope COMMAND --help" lists a command's flags, and --version prints the version.
Exit status: 0 done, 1 no route or a broken rule, 2 bad input or usage, 3 the solver or mouse fell short.`;
}

export function helpFor(name: string, { takes, about, flags }: Command): string {
  const rows = Object.entries(flags).map(([flag, { short, value, about: meaning }]): [string, string] => [
    `${short ? `-${short}, ` : ''}--${flag}${value ? ` ${value}` : ''}`,
    meaning,
  ]);
  const command = takes.endsWith('a command') ? ' -- COMMAND [ARG...]' : '';
  const usage = takes === 'a program' ? ` [FLAGS]${OPERANDS[takes]}` : `${OPERANDS[takes]} [FLAGS]${command}`;
  const dashes = command && ' In PowerShell, write --command in place of --.';
  return `Usage: mazescope ${name}${usage}\n\n${about}${dashes}\n\n${table(rows)}`;
}

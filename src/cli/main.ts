#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { quote, refuse } from '../messages/message.ts';
import { type Command, type Flags, parseFlags, UsageError } from './common/flags.ts';
import { serveCommand } from './common/serve.ts';
import { describeFault, printLine, tell } from './common/terminal.ts';
import { convertCommand } from './convert.ts';
import { generateCommand } from './generate.ts';
import { helpFor, overview } from './help.ts';
import { checkCommand } from './mouse/check.ts';
import { runCommand } from './mouse/run.ts';
import { solveCommand } from './solve.ts';

const COMMANDS: Readonly<Record<string, Command>> = {
  serve: serveCommand,
  generate: generateCommand,
  solve: solveCommand,
  convert: convertCommand,
  run: runCommand,
  check: checkCommand,
};

const GENERAL_FLAGS: Flags = {
  help: { short: 'h', about: 'Print this.' },
  version: { short: 'v', about: 'Print the version.' },
};

async function main(words: readonly string[]): Promise<number> {
  const isNamed = words.length > 0 && !words[0].startsWith('-');
  const name = isNamed ? words[0] : 'serve';
  if (!Object.hasOwn(COMMANDS, name)) refuse('notAChoice', 'The command', quote(name), Object.keys(COMMANDS));
  const command = COMMANDS[name];
  const takesCommand = command.takes === 'mazes and a command';
  const end = takesCommand && words.includes('--') ? words.indexOf('--') : words.length;
  const [own, foreign] = [words.slice(Number(isNamed), end), words.slice(end + 1)];
  const { values, files } = parseFlags(own, { ...command.flags, ...GENERAL_FLAGS });
  if (values.help || values.version) {
    const manifest = new URL('../../../package.json', import.meta.url);
    const help = isNamed ? helpFor(name, command) : overview(COMMANDS);
    printLine(values.help ? help : JSON.parse(readFileSync(manifest, 'utf8')).version);
    return 0;
  }
  if (takesCommand && !foreign[0])
    throw new UsageError(`${name} needs a command after --, as in: ${name} maze.txt -- python3 mouse.py`);
  const [wanted, fits] = filesWanted(command, files.length);
  if (!fits) throw new UsageError(`${name} takes ${wanted}; got ${files.map(quote).join(', ') || 'none'}.`);
  return command.run(values, files, foreign);
}

function filesWanted({ takes }: Command, count: number): [wanted: string, fits: boolean] {
  if (takes === 'nothing') return ['no file', count === 0];
  if (takes === 'one file') return ['one file, or - for standard input', count === 1];
  return ['files or folders of mazes', count > 0];
}

function fail(error: unknown): number {
  tell(`mazescope: ${describeFault(error)}`);
  return 2;
}

// A reader such as `head` may stop listening early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : fail(error)),
);
process.exitCode = await main(process.argv.slice(2)).catch(fail);

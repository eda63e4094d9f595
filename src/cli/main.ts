#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { quote, refuse } from '../messages/message.ts';
import { convertCommand } from './convert.ts';
import { type Command, type Flags, parseFlags, UsageError } from './flags.ts';
import { generateCommand } from './generate.ts';
import { helpFor, overview } from './help.ts';
import { serveCommand } from './serve.ts';
import { solveCommand } from './solve.ts';
import { describeFault, tell } from './terminal.ts';

const COMMANDS: Readonly<Record<string, Command>> = {
  serve: serveCommand,
  generate: generateCommand,
  solve: solveCommand,
  convert: convertCommand,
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
  const { values, files } = parseFlags(words.slice(Number(isNamed)), { ...command.flags, ...GENERAL_FLAGS });
  if (values.help || values.version) {
    const manifest = new URL('../../../package.json', import.meta.url);
    const help = isNamed ? helpFor(name, command) : overview(COMMANDS);
    console.log(values.help ? help : JSON.parse(readFileSync(manifest, 'utf8')).version);
    return 0;
  }
  if (files.length !== Number(command.takesFile)) {
    const wanted = command.takesFile ? 'one file, or - for standard input' : 'no file';
    throw new UsageError(`${name} takes ${wanted}; got ${files.map(quote).join(', ') || 'none'}.`);
  }
  return command.run(values, files[0]);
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

import { quote, refuse } from '../messages/message.ts';
// Puts the errors of every command into words.
import '../messages/wording.ts';
import { type Command, type Flags, parseFlags, UsageError } from './common/flags.ts';
import { describeFault, printLine, tell } from './common/terminal.ts';
import { helpFor, overview } from './help.ts';

/** Commands are imported lazily, so that each loads only the modules that it needs. */
const COMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  serve: async () => (await import('./common/serve.ts')).serveCommand,
  generate: async () => (await import('./generate.ts')).generateCommand,
  solve: async () => (await import('./solve.ts')).solveCommand,
  convert: async () => (await import('./convert.ts')).convertCommand,
  test: async () => (await import('./grading/test.ts')).testCommand,
  trace: async () => (await import('./trace/trace.ts')).traceCommand,
  run: async () => (await import('./mouse/run.ts')).runCommand,
  check: async () => (await import('./mouse/check.ts')).checkCommand,
};

async function allCommands(): Promise<Record<string, Command>> {
  return Object.fromEntries(
    await Promise.all(Object.entries(COMMANDS).map(async ([name, load]) => [name, await load()])),
  );
}

const GENERAL_FLAGS: Flags = {
  help: { short: 'h', about: 'Print this.' },
  version: { short: 'v', about: 'Print the version.' },
};

async function runCommand(words: readonly string[], version: string): Promise<number> {
  const isNamed = words.length > 0 && !words[0].startsWith('-');
  const name = isNamed ? words[0] : 'serve';
  if (!Object.hasOwn(COMMANDS, name)) refuse('notAChoice', 'The command', quote(name), Object.keys(COMMANDS));
  const command = await COMMANDS[name]();
  const takesCommand = command.takes.endsWith('a command');
  // PowerShell swallows --, so --command stands for it.
  const dashes = takesCommand ? words.findIndex((word) => word === '--' || word === '--command') : -1;
  const end = dashes < 0 ? words.length : dashes;
  const [own, foreign] = [words.slice(Number(isNamed), end), words.slice(end + 1)];
  const { values, files } = parseFlags(
    own,
    { ...command.flags, ...GENERAL_FLAGS },
    command.takes === 'a program',
  );
  if (values.help || values.version) {
    printLine(!values.help ? version : isNamed ? helpFor(name, command) : overview(await allCommands()));
    return 0;
  }
  if (takesCommand && !foreign[0])
    throw new UsageError(
      `${name} needs a command after --, as in: ${name} maze.txt -- python3 program.py. In PowerShell, write --command in place of --.`,
    );
  const [wanted, fits] = filesWanted(command, files.length);
  if (!fits) throw new UsageError(`${name} takes ${wanted}; got ${files.map(quote).join(', ') || 'none'}.`);
  return command.run(values, files, foreign);
}

function filesWanted({ takes }: Command, count: number): [wanted: string, fits: boolean] {
  if (takes === 'nothing') return ['no file', count === 0];
  if (takes === 'one file') return ['one file, or - for standard input', count === 1];
  if (takes === 'a program') return ['a Python or JavaScript file', count > 0];
  return ['files or folders of mazes', count > 0 || takes === 'any mazes and a command'];
}

function fail(error: unknown): number {
  tell(`mazescope: ${describeFault(error)}`);
  return 2;
}

/** Runs the command that the words name, and returns the exit status. */
export function dispatch(words: readonly string[], version: string): Promise<number> {
  // A reader such as `head` may stop listening early, which is no fault.
  process.stdout.on('error', (error: NodeJS.ErrnoException) =>
    process.exit(error.code === 'EPIPE' ? 0 : fail(error)),
  );
  return runCommand(words, version).catch(fail);
}

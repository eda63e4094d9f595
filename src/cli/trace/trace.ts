import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { readOptions } from '../../algorithms/common/options.ts';
import { Generation } from '../../algorithms/generation.ts';
import { RECIPE_OPTIONS } from '../../algorithms/recipe.ts';
import { code as english } from '../../app/text/en/code.ts';
import { decodeText } from '../../formats/text/lines.ts';
import type { Maze } from '../../maze/maze.ts';
import { quote, refuse } from '../../messages/message.ts';
import { analyze } from '../../programs/analysis/analyze.ts';
import type { Analysis } from '../../programs/analysis/result.ts';
import { LIMITS } from '../../programs/protocol/limits.ts';
import { isPage, languageOfPath } from '../../programs/protocol/sources.ts';
import type { Language } from '../../programs/protocol/task.ts';
import {
  isTraceFile,
  LIVE_TRACE_PATH,
  requestOf,
  TRACE_EXTENSION,
  type TracedRun,
  writeTrace,
} from '../../programs/trace-file.ts';
import { sayFinding } from '../../programs/verdict/say.ts';
import { type Command, type FlagValues, isOn, UsageError } from '../common/flags.ts';
import { openMaze, withFile } from '../common/input.ts';
import { INTERRUPTED, listenForInterruption } from '../common/interruption.ts';
import { withProgress } from '../common/progress.ts';
import { checkWritable, save } from '../common/save.ts';
import { PORT_FLAG, portIn } from '../common/serve.ts';
import { sendText, serveRun } from '../common/serve-run.ts';
import { printLine, tell } from '../common/terminal.ts';
import { recordRun } from './record.ts';

const USUAL_PYTHON = process.platform === 'win32' ? 'python' : 'python3';

export const traceCommand: Command = {
  about:
    'Run a Python or JavaScript program with your own interpreter, packages and rights, and then show its run in the page. Flags go before FILE.',
  takes: 'a program',
  flags: {
    json: { about: 'End with the verdict as a line of JSON, and do not serve the page.' },
    python: {
      value: 'COMMAND',
      about: `The interpreter, of version 3.10 or later. The default is ${USUAL_PYTHON}.`,
    },
    save: {
      value: 'FILE',
      about: `Save the run, to open in the page. Name it as in run.${TRACE_EXTENSION}.`,
    },
    maze: { value: 'FILE', about: 'The maze for a program that is only a solve(maze) or generate(maze).' },
    ...PORT_FLAG,
  },
  async run(values, command) {
    const [port, target] = [portIn(values), values.save];
    const language = await languageOf(command[0], values);
    if (typeof target === 'string') checkTarget(target);
    const interpreter =
      language === 'python' ? wordsOf(String(values.python ?? USUAL_PYTHON)) : [process.execPath];
    const maze = await mazeOf(values);

    const interruption = listenForInterruption();
    const run = await recordRun({ language, interpreter, command, maze }, interruption);
    const file = writeTrace(run);
    if (typeof target === 'string') await save(target, Buffer.from(file));

    const analysis = await withProgress('Checking the run', '', () => analyze(requestOf(run)));
    // The program's last line may be unfinished, and output that goes past its streams is not known to us.
    printLine('');
    tell(verdictOf(analysis, run));
    if (isOn(values.json)) printLine(JSON.stringify(resultOf(analysis, run)));
    // Any signal but that of Ctrl-C asks us to end too.
    else if (interruption.aborted && interruption.reason !== 'SIGINT') return INTERRUPTED;
    else await show(file, port);
    return analysis.judgment.grade === 'wrong' ? 3 : 0;
  },
};

/** A path may have spaces, and so may a command such as "py -3.12". */
const wordsOf = (command: string): string[] =>
  existsSync(command) ? [command] : command.trim().split(/\s+/);

async function languageOf(file: string, { python }: FlagValues): Promise<Language> {
  const language = python === undefined ? languageOfPath(file) : (languageOfPath(file) ?? 'python');
  if (!language || isPage(file))
    throw new UsageError(
      `trace runs a .py or .js file; got ${quote(file)}. Use test to grade a solver in another language, and Code in the page for a web page or a saved run.`,
    );
  await withFile(
    file,
    (bytes) => decodeText(bytes).length > LIMITS.source && refuse('programTooLong', LIMITS.source),
  );
  return language;
}

function checkTarget(path: string): void {
  checkWritable(path);
  const { size = 0 } = statSync(path, { throwIfNoEntry: false }) ?? {};
  if (size > 0 && !isTraceFile(decodeText(readFileSync(path))))
    throw new UsageError(
      `${path} is not a saved run, so --save will not replace it. Name another file, such as run.${TRACE_EXTENSION}.`,
    );
}

async function mazeOf({ maze: path }: FlagValues): Promise<Maze> {
  const recipe = readOptions(RECIPE_OPTIONS, { width: 20, height: 12, loops: 0.3, seed: 'trace' });
  const maze = typeof path === 'string' ? await openMaze(path, {}) : new Generation(recipe).run();
  return maze.cellCount > LIMITS.cells ? refuse('tooLargeForProgram', LIMITS.cells) : maze;
}

function verdictOf({ judgment, mazes, chosen }: Analysis, { program }: TracedRun): string {
  const said = judgment.findings.map((each) => sayFinding(each, english, program, mazes[chosen]?.isRowFirst));
  const { name, width, height, form, wall } = mazes[chosen] ?? {};
  const walls = form && (form === 'symbols' ? english.wallIs(wall && quote(wall)) : english.forms[form]);
  if (walls) said.push(english.assumed(name, width, height, walls, undefined));
  return [...said, ...(judgment.choices ? ['The page offers answers to that question.'] : [])].join(' ');
}

function resultOf(
  { judgment: { grade, route, ends }, kind, made, mazes, chosen, hasMaze }: Analysis,
  run: TracedRun,
) {
  const { width = null, height = null } = (kind === 'script' ? mazes[chosen] : run.maze) ?? {};
  const role = made && ends ? 'both' : made || kind === 'generate' ? 'generator' : hasMaze ? 'solver' : null;
  const moves = route && (grade === 'right' || grade === 'legal') ? route.length - 1 : null;
  return { grade, role, width, height, moves };
}

async function show(file: string, port: number | undefined): Promise<void> {
  const { server, address } = await serveRun(port, {
    [`GET ${LIVE_TRACE_PATH}`]: (response) => sendText(response, file),
  });
  const interruption = listenForInterruption();
  printLine(`Mazescope is at ${address}#mode=code&live=1`);
  tell('The page stays until Ctrl-C.');
  await once(interruption, 'abort');
  server.close().closeAllConnections();
}

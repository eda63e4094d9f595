import { execFileSync } from 'node:child_process';
import { loadPyodide } from 'pyodide';
import { generate } from '../../src/index.ts';
import { analyze } from '../../src/programs/analysis/analyze.ts';
import { runJavaScript } from '../../src/programs/javascript/run.ts';
import { readEnding } from '../../src/programs/protocol/checks.ts';
import { givenMaze } from '../../src/programs/protocol/given-maze.ts';
import { LIMITS } from '../../src/programs/protocol/limits.ts';
import { joinedSource } from '../../src/programs/protocol/sources.ts';
import { pythonRunner } from '../../src/programs/python/run.ts';

export const SMALL = generate({ width: 8, height: 6, seed: 'a', loops: 0.6 });

let [pyodide, python] = [null, null];

function interpreter() {
  pyodide ??= loadPyodide();
  return pyodide;
}

/** Runs our own test programs in this process, without the sandbox. */
export async function trace(
  language,
  source,
  { mazes = [SMALL], limits, entry, input = '', files = {}, ...rest } = {},
) {
  const run = { kinds: ['script'], log: [], endings: [] };
  const send = (name, text) => {
    if (name === 'kinds') run.kinds = text.split(' ');
    if (name === 'log') run.log.push(text);
    if (name === 'ending') run.endings.push(readEnding(text));
  };
  if (language === 'python') python ??= pythonRunner(await interpreter());
  const program = { language, source, input, files, entry, ...rest };
  const task = { program, mazes: mazes.map(givenMaze), seed: 'a', limits: { ...LIMITS, ...limits } };
  await (language === 'python' ? python : runJavaScript)(task, send);
  return run;
}

export async function analyzed(language, source, { maze = SMALL, corrections = {}, ...options } = {}) {
  const {
    kinds: [kind],
    log,
    endings,
  } = await trace(language, source, { mazes: [maze], ...options });
  const joined = joinedSource({ language, source, files: options.files ?? {}, path: options.path });
  return analyze({
    language,
    source: joined,
    kind,
    log,
    ending: endings[0],
    maze: maze.toData(),
    corrections,
  });
}

/** What a program prints when nothing traces it. */
export async function plainOutput(language, source) {
  if (language === 'javascript')
    return execFileSync(process.execPath, ['-'], { input: source, encoding: 'utf8' });
  const run = (await interpreter()).runPython(`
import contextlib, io
def run(source):
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(source, {"__name__": "__main__"})
    return output.getvalue()
run`);
  return run(source);
}

export const said = ({ findings }) => Object.fromEntries(findings.map(({ key, values }) => [key, values]));

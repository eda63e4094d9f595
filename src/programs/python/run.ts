import type { PyodideAPI } from 'pyodide';
import { argumentsOf, sourcesOf } from '../protocol/sources.ts';
import type { Send, Task } from '../protocol/task.ts';

const MODULES = import.meta.glob<string>('./*.py', { query: '?raw', import: 'default', eager: true });

/** Puts the tracer into an interpreter, and returns what runs a task there. */
export function pythonRunner(pyodide: PyodideAPI): (task: Task, send: Send) => void {
  const folder = pyodide.runPython('import site; site.getsitepackages()[0]');
  for (const [path, source] of Object.entries(MODULES)) pyodide.FS.writeFile(`${folder}/${path}`, source);
  const { run } = pyodide.pyimport('mazescope_run');
  return (task, send) => {
    const { program, ...rest } = task;
    const { files, entry } = program;
    const given = { ...rest, files, entry, sources: sourcesOf(program), arguments: argumentsOf(program) };
    run(JSON.stringify(given), send, () => openTerminal(pyodide, task));
  };
}

/** The other end of a program's file descriptors, so that every way of reading and printing works. See `Terminal` in mazescope_surroundings.py. */
function openTerminal(pyodide: PyodideAPI, { program: { input }, limits }: Task): object {
  const decoder = new TextDecoder();
  let unread = new TextEncoder().encode(input);
  let wasRead = false;
  let written = '';
  const read = (buffer: Uint8Array): number => {
    const part = unread.subarray(0, buffer.length);
    buffer.set(part);
    [unread, wasRead] = [unread.subarray(part.length), true];
    return part.length;
  };
  const write = (bytes: Uint8Array): number => {
    if (written.length <= limits.output) written += decoder.decode(bytes, { stream: true });
    return bytes.length;
  };
  pyodide.setStdin({ read });
  pyodide.setStdout({ write });
  pyodide.setStderr({ write });
  return {
    lacks_input: () => wasRead && input === '',
    take_output(): string {
      const text = written;
      written = '';
      return text;
    },
  };
}

import type { PyodideAPI } from 'pyodide';
import type { Send, Task } from '../protocol/task.ts';

const MODULES = import.meta.glob<string>('./*.py', { query: '?raw', import: 'default', eager: true });

/** Puts the tracer into an interpreter, and returns what runs a task there. */
export function pythonRunner(pyodide: PyodideAPI): (task: Task, send: Send) => void {
  const folder = pyodide.runPython('import site; site.getsitepackages()[0]');
  for (const [path, source] of Object.entries(MODULES)) pyodide.FS.writeFile(`${folder}/${path}`, source);
  const { run } = pyodide.pyimport('mazescope_run');
  return (task, send) => run(JSON.stringify(task), send);
}

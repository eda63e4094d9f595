import { loadPyodide, type PyodideConfig } from 'pyodide';
import { serveTasks } from '../protocol/guest.ts';
import { LIMITS } from '../protocol/limits.ts';
import { pythonRunner } from './run.ts';

const WASM_PAGE_BYTES = 65_536;

/** Caps the interpreter's memory, so that Python raises MemoryError well before the browser would end the page. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number): number {
    if (this.buffer.byteLength + pages * WASM_PAGE_BYTES > LIMITS.megabytes * 1e6) throw new RangeError();
    return grow.call(this, pages);
  };
}

// There is no network in here, so the page hands over Pyodide's files.
serveTasks(async (files) => {
  const { fetch } = self;
  const textOf = (name: string): string => new TextDecoder().decode(files[name]);
  self.fetch = async (url) =>
    new Response(files[String(url).replace(/.*\//, '')], { headers: { 'content-type': 'application/wasm' } });
  limitMemory();
  const script = `data:text/javascript,${encodeURIComponent(textOf('pyodide.asm.mjs'))}`;
  const config: PyodideConfig = {
    indexURL: 'https://pyodide.invalid/',
    packageBaseUrl: 'https://pyodide.invalid/',
    lockFileContents: textOf('pyodide-lock.json'),
    createPyodideModule: (await import(/* @vite-ignore */ script)).default,
    env: { PYTHONHASHSEED: '0' },
  };
  const pyodide = await loadPyodide(config);
  self.fetch = fetch;
  return pythonRunner(pyodide);
});

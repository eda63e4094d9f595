import scriptUrl from 'pyodide/pyodide.asm.mjs?url';
import wasmUrl from 'pyodide/pyodide.asm.wasm?url';
import lockUrl from 'pyodide/pyodide-lock.json?url';
import libraryUrl from 'pyodide/python_stdlib.zip?url';
import { refuse } from '../../messages/message.ts';
import type { RuntimeFiles } from '../protocol/guest.ts';
import type { Language } from '../protocol/task.ts';

const PYTHON_FILES = {
  'pyodide.asm.wasm': wasmUrl,
  'python_stdlib.zip': libraryUrl,
  'pyodide.asm.mjs': scriptUrl,
  'pyodide-lock.json': lockUrl,
};
/** The rough size of Python's files, for showing progress: a server that compresses does not give the size. */
const PYTHON_BYTES = 13_500_000;
/** Python's files have a cache apart from the service worker's, so that they outlast a new build of the page. */
const CACHE = 'mazescope-python';

export interface Runtime {
  readonly script: string;
  readonly files: RuntimeFiles;
}

/** `onProgress` is given a share, from 0 to 1. */
export async function loadRuntime(language: Language, onProgress: (share: number) => void): Promise<Runtime> {
  try {
    if (language === 'javascript')
      return { script: (await import('../javascript/worker.ts?bundled')).default, files: {} };
    const [script, files] = await Promise.all([
      import('../python/worker.ts?bundled'),
      loadPython(onProgress),
    ]);
    return { script: script.default, files };
  } catch {
    return refuse('runtimeNotLoaded');
  }
}

async function loadPython(onProgress: (share: number) => void): Promise<RuntimeFiles> {
  // There is no cache on a site without HTTPS, or where storage is blocked.
  const cache = await globalThis.caches?.open(CACHE).catch(() => undefined);
  let bytes = 0;
  const count = (chunk: Uint8Array, stream: TransformStreamDefaultController<Uint8Array>): void => {
    bytes += chunk.length;
    onProgress(Math.min(1, bytes / PYTHON_BYTES));
    stream.enqueue(chunk);
  };
  const load = async (url: string): Promise<ArrayBuffer> => {
    const kept = await cache?.match(url);
    if (kept) return kept.arrayBuffer();
    const { ok, body } = await fetch(url);
    if (!ok) throw new Error(url);
    const file = await new Response(
      body?.pipeThrough(new TransformStream({ transform: count })),
    ).arrayBuffer();
    await cache?.put(url, new Response(file)).catch(() => {});
    return file;
  };
  const files = await Promise.all(
    Object.entries(PYTHON_FILES).map(async ([name, url]) => [name, await load(url)]),
  );
  const urls = Object.values(PYTHON_FILES).map((url) => new URL(url, location.href).href);
  const isOutdated = ({ url }: Request): boolean =>
    url.startsWith(new URL('.', urls[0]).href) && !urls.includes(url);
  for (const request of (await cache?.keys())?.filter(isOutdated) ?? []) void cache?.delete(request);
  return Object.fromEntries(files);
}

// Puts the Python of `mazescope trace` beside the compiled command line.
import { cpSync } from 'node:fs';

for (const folder of ['programs/python', 'cli/trace/python'])
  cpSync(`src/${folder}`, `dist/node/${folder}`, {
    recursive: true,
    filter: (path) => /python$|\.py$/.test(path),
  });

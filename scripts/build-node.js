// Bundles the library and the command line. As 300 separate modules, they took Node longer to load than most commands take to run.
import { cpSync } from 'node:fs';
import { build } from 'vite';

/** The files that something loads by their paths: a user, another thread or process, or a bundler that must leave them out. */
const ENTRIES = [
  'index',
  'cli/main',
  'cli/common/progress',
  'cli/trace/node-tracer',
  'cli/trace/node-loader',
  'formats/pictures/decode-in-node',
  'formats/print/fonts-in-node',
];

await build({
  configFile: false,
  logLevel: 'warn',
  publicDir: false,
  build: {
    ssr: true,
    outDir: 'dist/node',
    target: 'node20',
    rolldownOptions: {
      input: Object.fromEntries(ENTRIES.map((name) => [name, `src/${name}.ts`])),
      output: { chunkFileNames: 'chunks/[name]-[hash].js' },
    },
  },
});

for (const folder of ['programs/python', 'cli/trace/python'])
  cpSync(`src/${folder}`, `dist/node/${folder}`, {
    recursive: true,
    filter: (path) => /python$|\.py$/.test(path),
  });

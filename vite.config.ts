import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { minify } from 'terser';
import { build, type Plugin, type Rolldown, transformWithOxc } from 'vite';
import { defaultExclude, defineConfig } from 'vitest/config';
import { noteBundledPackages, writeLicenses } from './scripts/licenses.ts';

const SERVICE_WORKER = 'src/app/service-worker.ts';
const FIGURE_BANNER =
  '/*! Mazescope (MIT), with Preact, fflate and d3-hierarchy. The notices are in licenses.txt. */';

/** Writes the service worker beside the page, with the list of this build's files. */
const offline: Plugin = {
  name: 'offline',
  enforce: 'post',
  async generateBundle(_, bundle) {
    const files = Object.keys(bundle)
      // Python is large, and is kept only once it has been used. The link preview is for other sites.
      .filter((name) => name.startsWith('assets/') && !/^assets\/(pyodide|python_stdlib|preview-)/.test(name))
      .sort();
    const id = createHash('sha256')
      .update(files.join())
      .update(readFileSync('index.html'))
      .digest('hex')
      .slice(0, 12);
    const { code } = await transformWithOxc(readFileSync(SERVICE_WORKER, 'utf8'), SERVICE_WORKER);
    const constants = `const BUILD_ID = '${id}';\nconst BUILD_FILES = ${JSON.stringify(files)};\n`;
    this.emitFile({
      type: 'asset',
      fileName: 'service-worker.js',
      source: constants + code.replace('export {};', ''),
    });
  },
};

/** A sandbox can load nothing, so `import script from './worker.ts?bundled'` gives a module whole, as text. */
const bundled: Plugin = {
  name: 'bundled',
  enforce: 'pre',
  async load(id) {
    if (!id.endsWith('?bundled')) return undefined;
    const [{ output }] = (await build({
      configFile: false,
      logLevel: 'error',
      plugins: [noteBundledPackages],
      build: {
        write: false,
        target: 'es2022',
        lib: { entry: id.replace('?bundled', ''), formats: ['es'] },
        rolldownOptions: { external: [/^node:/, 'ws'], output: { codeSplitting: false, minify: true } },
      },
    })) as Rolldown.RolldownOutput[];
    for (const source of output[0].moduleIds)
      if (source.startsWith('/')) this.addWatchFile(source.split('?')[0]);
    return `export default ${JSON.stringify(output[0].code)}`;
  },
};

/**
 * Vite bundles a worker apart, with a copy of all that it imports. `import url from './worker.ts?sharing'` makes it an
 * entry of the page's own build instead, so that what both use is loaded once.
 */
const sharing: Plugin = {
  name: 'sharing',
  enforce: 'pre',
  load(id) {
    if (!id.endsWith('?sharing')) return undefined;
    const source = id.replace('?sharing', '');
    if (this.environment.mode !== 'build')
      return `export { default } from ${JSON.stringify(`${source}?worker&url`)}`;
    return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id: source })}`;
  },
};

/** Lightning CSS's flag for rewriting `light-dark()`, after which colors would follow the system and not the chosen theme. */
const LIGHT_DARK = 1 << 20;
const STYLES = {
  css: { transformer: 'lightningcss', lightningcss: { drafts: { customMedia: true }, exclude: LIGHT_DARK } },
  cssTarget: ['chrome123', 'firefox129', 'safari17.5'],
} as const;

/** Builds figure.js apart from the page, since other people's pages load it alone, and puts the example article beside it. */
const figure: Plugin = {
  name: 'figure',
  apply: 'build',
  async buildStart() {
    const [{ output }] = (await build({
      configFile: false,
      logLevel: 'error',
      plugins: [noteBundledPackages],
      css: STYLES.css,
      build: {
        write: false,
        target: 'es2022',
        cssTarget: [...STYLES.cssTarget],
        lib: { entry: 'src/figure/index.ts', formats: ['es'], fileName: 'figure' },
        rolldownOptions: {
          preserveEntrySignatures: 'allow-extension',
          output: { minify: true, chunkFileNames: 'figure/[name]-[hash].js', postBanner: FIGURE_BANNER },
        },
      },
    })) as Rolldown.RolldownOutput[];
    for (const file of output) {
      if (file.type !== 'chunk') continue;
      // Terser saves one percent more than the bundler's own minifier.
      const { code = file.code } = await minify(file.code, { module: true, compress: { passes: 2 } });
      this.emitFile({ type: 'asset', fileName: file.fileName, source: code });
    }
    this.emitFile({ type: 'asset', fileName: 'article.html', source: readFileSync('examples/article.html') });
  },
};

export default defineConfig(({ mode }) => ({
  // Relative addresses let the site live under any sub-path, but most link previews need their picture's whole address.
  base: process.env.MAZESCOPE_SITE ?? './',
  plugins: [offline, bundled, sharing, figure, noteBundledPackages, writeLicenses],
  css: STYLES.css,
  build: {
    outDir: 'dist/site',
    target: 'es2022',
    cssTarget: [...STYLES.cssTarget],
    chunkSizeWarningLimit: 800,
    // The figure's build runs inside a plugin, so that plugin is slow by design.
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  worker: { format: 'es', plugins: () => [noteBundledPackages] },
  test: {
    // A browser test often waits, so two cores have room for three.
    maxWorkers: 3,
    isolate: false,
    // Generous, so that a busy machine is never the reason for a failure.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
    // Firefox and WebKit are driven only in the long form.
    exclude: [...defaultExclude, ...(mode === 'long' ? [] : ['test/browser/engines.test.ts'])],
    setupFiles: ['test/support/seed.ts', 'test/support/words.ts'],
  },
}));

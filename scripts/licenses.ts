// Writes licenses.txt into the site, from what the build has really bundled. Vite's own `build.license` sees only
// the page's scripts: it leaves out the workers, the sandbox's scripts, the fonts and Python.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** This folder has a subfolder for each package that ships without its license, or that has other software built in. */
const SUPPLEMENTS = 'licenses';
const LICENSE_FILE = /^(licen[cs]e|copying|notice)/i;
const RULE = '='.repeat(80);

const packageFolders = new Set<string>();

/** Every build whose output ends up in the site needs this plugin. */
export const noteBundledPackages: Plugin = {
  name: 'note-bundled-packages',
  generateBundle(_, bundle) {
    for (const file of Object.values(bundle)) {
      for (const source of file.type === 'chunk' ? file.moduleIds : file.originalFileNames) {
        const [folder] = /^[^\0]*node_modules\/(@[^/]+\/)?[^/]+/.exec(source.replaceAll('\\', '/')) ?? [];
        if (folder) packageFolders.add(folder);
      }
    }
  },
};

export const writeLicenses: Plugin = {
  name: 'write-licenses',
  enforce: 'post',
  generateBundle() {
    const own = `Mazescope\n\n${readFileSync('LICENSE', 'utf8')}\nThis site includes the following software, each under its own terms.`;
    const notices = [...new Set([...packageFolders].map(noticeOf))].sort();
    // The byte order mark tells a browser the encoding, which a static host may not.
    const source = `\uFEFF${[own, ...notices].join(`\n\n${RULE}\n`)}\n`;
    this.emitFile({ type: 'asset', fileName: 'licenses.txt', source });
  },
};

function noticeOf(folder: string): string {
  const { name, version, license, repository } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  );
  const supplement = join(SUPPLEMENTS, name);
  const texts = [
    ...textsIn(folder, LICENSE_FILE),
    ...(existsSync(supplement) ? textsIn(supplement, /\.txt$/) : []),
  ];
  if (texts.length === 0)
    throw new Error(`${name} is bundled but has no license file. Put one in ${supplement}.`);
  const source = String(repository?.url ?? repository ?? `the npm package ${name}`).replace(/^git\+/, '');
  return `${name} ${version} (${license})\nSource: ${source}\n${RULE}\n\n${texts.join(`\n\n${'-'.repeat(80)}\n\n`)}`;
}

const textsIn = (folder: string, pattern: RegExp): string[] =>
  readdirSync(folder)
    .filter((file) => pattern.test(file))
    .sort()
    .map((file) => readFileSync(join(folder, file), 'utf8').trim());

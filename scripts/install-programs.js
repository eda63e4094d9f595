// Makes sure that the tests have a browser, Poppler to read PDFs with, and what `test` and `trace` are tried on.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { findBrowser, GECKODRIVER, HEADLESS_SHELL } from './find-browser.js';
import { findPython } from './find-python.js';

const isLong = process.argv.includes('--long');
const prefersShell = !isLong && !process.argv.includes('--whole-browser');
const browser = () => findBrowser({ prefersShell });
const has = (program, flag) => () => !spawnSync(program, [flag]).error;

const PACKAGES = {
  [prefersShell ? HEADLESS_SHELL : 'chromium']: browser,
  'poppler-utils': has('pdftotext', '-v'),
  'default-jdk-headless': has('javac', '-version'),
  gcc: has('cc', '--version'),
  'libc6-dev': () => spawnSync('cc', ['-E', '-'], { input: '#include <stdio.h>' }).status === 0,
  'python3-numpy': findPython,
  'python3-tk': findPython,
  xvfb: has('Xvfb', '-help'),
  ...(isLong && {
    'firefox-esr': has('firefox-esr', '--version'),
    'webkit2gtk-driver': has('WebKitWebDriver', '--help'),
  }),
};
const missing = () => Object.keys(PACKAGES).filter((name) => !PACKAGES[name]());

function stop(message) {
  console.error(message);
  process.exit(1);
}

function aptGet(...words) {
  const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...words];
  const [program, ...rest] = process.getuid?.() === 0 ? command : ['sudo', ...command];
  spawnSync(program, rest, { stdio: ['inherit', 'ignore', 'inherit'] });
}

const named = process.env.MAZESCOPE_BROWSER;
if (named && !browser()) stop(`MAZESCOPE_BROWSER names "${named}", which does not exist.`);
if (missing().length > 0) {
  console.log(`The tests need ${missing().join(' and ')}. Installing with apt-get...`);
  aptGet('update');
  aptGet('install', '-y', '--no-install-recommends', ...missing());
}
if (missing().length > 0)
  stop(`Could not install ${missing().join(' and ')}. The README says what the tests need.`);
if (isLong && !has(GECKODRIVER, '--version')()) {
  // Debian does not package Firefox's driver.
  const place = ['-p', join(GECKODRIVER, '../..')];
  spawnSync('micromamba', ['create', '-q', '-y', ...place, '-c', 'conda-forge', 'geckodriver'], {
    stdio: 'inherit',
  });
  if (!has(GECKODRIVER, '--version')())
    stop('Could not install geckodriver. Put it, or micromamba, on PATH.');
}
console.log(`Browser for the tests: ${browser()}`);

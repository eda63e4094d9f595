import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

export const HEADLESS_SHELL = 'chromium-headless-shell';
const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
const USUAL_PLACES = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/**
 * These flags keep the browser from calling its makers, and from building an address bar and a spare process
 * for each window.
 */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  `--disable-features=${[
    ...[
      'WebUIOmniboxPopup',
      'WebUIOmniboxAimPopup',
      'InitialWebUI',
      'WebUIReloadButton',
      'SpareRendererForSitePerProcess',
    ],
    // This flag replaces Playwright's own, so the features of that one which matter here are repeated.
    ...['MediaRouter', 'OptimizationHints', 'NetworkTimeServiceQuerying', 'AimEnabled', 'PreconnectToSearch'],
    ...[
      'HttpsUpgrades',
      'PaintHolding',
      'DestroyProfileOnBrowserClose',
      'SuppressFullscreenFromUnfocusedView',
    ],
  ]}`,
];

/**
 * The browser named in MAZESCOPE_BROWSER, else the first Chromium or Chrome on this machine. `prefersShell` takes
 * Chromium's headless shell if there is one: it is the same engine without windows, and opens a page sooner.
 */
export function findBrowser({ prefersShell = false } = {}) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = (command) => folders.map((folder) => join(folder, command));
  const named = process.env.MAZESCOPE_BROWSER;
  const commands = prefersShell ? [HEADLESS_SHELL, ...COMMANDS] : COMMANDS;
  const candidates = named ? [named, ...onPath(named)] : [...commands.flatMap(onPath), ...USUAL_PLACES];
  return candidates.find((path) => existsSync(path));
}

/** Firefox's driver: the one on PATH, or else the place where the tests install it. */
export const GECKODRIVER = spawnSync('geckodriver', ['--version']).error
  ? resolve('node_modules/.cache/geckodriver/bin/geckodriver')
  : 'geckodriver';

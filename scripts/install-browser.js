// Makes sure that the browser tests have a browser.
import { spawnSync } from 'node:child_process';
import { findBrowser } from './find-browser.js';

function stop(message) {
  console.error(message);
  process.exit(1);
}

function aptGet(...words) {
  const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...words];
  const [program, ...rest] = process.getuid?.() === 0 ? command : ['sudo', ...command];
  return spawnSync(program, rest, { stdio: ['inherit', 'ignore', 'inherit'] }).status === 0;
}

if (!findBrowser()) {
  const named = process.env.MAZESCOPE_BROWSER;
  if (named) stop(`MAZESCOPE_BROWSER names "${named}", which does not exist.`);
  console.log('The tests need a browser and none was found. Installing the chromium package with apt-get...');
  aptGet('update');
  if (!aptGet('install', '-y', '--no-install-recommends', 'chromium') || !findBrowser()) {
    stop('Could not install Chromium. Install Chromium or Chrome, or name one in MAZESCOPE_BROWSER.');
  }
}
console.log(`Browser for the tests: ${findBrowser()}`);

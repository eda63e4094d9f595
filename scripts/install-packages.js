// Lets `npm start`, `npm test` and `npm run build` work in a fresh clone.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled([folder, { version, optional }]) {
  if (folder === '' || optional) return true;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === version;
}

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  console.log('Installing the packages that Mazescope needs...');
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --global=false', { stdio: 'inherit' });
}

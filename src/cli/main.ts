#!/usr/bin/env node
import { readFileSync } from 'node:fs';

const words = process.argv.slice(2);
const { version } = JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8'));

// Scripts ask for the version to see whether the program is there, so that question loads nothing more.
if (words.length === 1 && ['--version', '-v'].includes(words[0])) console.log(version);
else process.exitCode = await (await import('./dispatch.ts')).dispatch(words, version);

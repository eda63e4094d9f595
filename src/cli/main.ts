#!/usr/bin/env node
import { parseArgs } from 'node:util';
import { range, readOptions } from '../engine/options.ts';
import { refuse } from '../messages/message.ts';
import { serve } from './serve.ts';

const USAGE = 'Usage: mazescope [serve] [--port N]';

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { port: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(USAGE);
  const command = positionals.join(' ') || 'serve';
  if (command !== 'serve') refuse('notAChoice', 'The command', `"${command}"`, ['serve']);
  const { port } = readOptions({ port: range(0, 0, 65535, 'whole') }, { port: values.port });
  console.log(`Mazescope is at ${await serve(values.port === undefined ? undefined : port)}`);
}

main().catch((error: Error) => {
  console.error(`mazescope: ${error.message}`);
  process.exitCode = 2;
});

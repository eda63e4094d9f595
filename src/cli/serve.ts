import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { range, readOptions } from '../algorithms/common/options.ts';
import { type Command, UsageError } from './flags.ts';

const USUAL_PORT = 5173;
const SITE = fileURLToPath(new URL('../../site', import.meta.url));

export const serveCommand: Command = {
  about: 'Serve the page on this machine, and print its address. This is the default.',
  takesFile: false,
  flags: { port: { value: 'N', about: `The default is ${USUAL_PORT}, or any free port if that is taken.` } },
  async run({ port: given }) {
    const { port } = readOptions({ port: range(0, 0, 65535, 'whole') }, { port: given });
    console.log(`Mazescope is at ${await serve(given === undefined ? undefined : port)}`);
    return 0;
  },
};

/** Serves the built page on loopback and returns its address. Without a port, any free one will do. */
async function serve(port?: number): Promise<string> {
  try {
    return await listen(port ?? USUAL_PORT);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    if (port === undefined) return listen(0);
    throw new UsageError(`Port ${port} is in use or not allowed. Choose another with --port.`);
  }
}

function listen(port: number): Promise<string> {
  return new Promise((resolve, reject) => {
    const server = createServer(sirv(SITE, { dev: true }));
    server.once('error', reject);
    server.listen(port, '127.0.0.1', () =>
      resolve(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`),
    );
  });
}

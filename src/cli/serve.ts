import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { refuse } from '../messages/message.ts';

const USUAL_PORT = 5173;
const SITE = fileURLToPath(new URL('../../site', import.meta.url));

/** Serves the built page on loopback and returns its address. Without a port, any free one will do. */
export async function serve(port?: number): Promise<string> {
  try {
    return await listen(port ?? USUAL_PORT);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    return port === undefined ? listen(0) : refuse('portUnavailable', port);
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

import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { range, readOptions } from '../../algorithms/common/options.ts';
import { built } from './built.ts';
import { type Command, type Flags, type FlagValues, UsageError } from './flags.ts';
import { printLine } from './terminal.ts';

const USUAL_PORT = 5173;
export const USUAL_ADDRESS = `http://127.0.0.1:${USUAL_PORT}/`;
const SITE = fileURLToPath(built('site'));

export const PORT_FLAG: Flags = {
  port: { value: 'N', about: `The default is ${USUAL_PORT}, or any free port if that is taken.` },
};

export const portIn = ({ port }: FlagValues): number | undefined =>
  port === undefined ? undefined : readOptions({ port: range(0, 0, 65535, 'whole') }, { port }).port;

export const serveCommand: Command = {
  about: 'Serve the page on this machine, and print its address. This is the default.',
  takes: 'nothing',
  flags: PORT_FLAG,
  async run(values) {
    printLine(`Mazescope is at ${(await serve(portIn(values))).address}`);
    return 0;
  },
};

/** Serves the built page on loopback. Without a port, any free one will do. `answers` has the first look at each request. */
export async function serve(
  port: number | undefined,
  answers: (request: IncomingMessage, response: ServerResponse) => boolean = () => false,
): Promise<{ server: Server; address: string }> {
  const site = sirv(SITE, {
    dev: true,
    // A page of another origin may load the figure, and nothing else.
    setHeaders: (response, path) =>
      /^\/figure(\.js$|\/)/.test(path) && response.setHeader('Access-Control-Allow-Origin', '*'),
  });
  const server = createServer((request, response) => answers(request, response) || site(request, response));
  try {
    await once(server.listen(port ?? USUAL_PORT, '127.0.0.1'), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    if (port === undefined) return serve(0, answers);
    throw new UsageError(`Port ${port} is in use or not allowed. Choose another with --port.`);
  }
  return { server, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` };
}

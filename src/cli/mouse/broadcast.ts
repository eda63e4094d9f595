import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIVE_PATHS } from '../../mouse/run-file.ts';
import { serve } from '../common/serve.ts';
import type { Trial } from './trial.ts';

const NEWS_MS = 60;

/** Serves the page, and a run to it as it happens. A browser can read that run and press Reset, and nothing else. */
export class Broadcast {
  /** The run's file so far. */
  readonly pieces: string[] = [];
  private readonly timer = setInterval(() => this.gather(), NEWS_MS).unref();
  private server: Server | undefined;
  private isOver = false;

  constructor(private readonly trial: Trial) {}

  /** Returns the page's address. */
  async open(port: number | undefined): Promise<string> {
    const { server, address } = await serve(port, (request, response) => this.answer(request, response));
    this.server = server;
    return `${address}#mode=mouse&live=1`;
  }

  /** Gathers the run's last lines and marks it as over. Call this once the run has ended. */
  finish(): void {
    clearInterval(this.timer);
    this.gather();
    this.isOver = true;
  }

  close(): void {
    this.finish();
    this.server?.close().closeAllConnections();
  }

  private gather(): void {
    const { transcript } = this.trial;
    transcript?.noteIfQuiet();
    const text = transcript?.take();
    if (text) this.pieces.push(text);
  }

  /** Answers a request about the run, and returns false for one that the site should answer. */
  private answer(request: IncomingMessage, response: ServerResponse): boolean {
    const path = request.url?.slice(1);
    if (!isFromOwnPage(request, path === LIVE_PATHS.run || path === LIVE_PATHS.reset))
      response.writeHead(403).end('Only the page at this address may ask.\n');
    else if (path === LIVE_PATHS.run && request.method === 'GET') {
      const headers = {
        'Content-Type': 'text/plain; charset=utf-8',
        'Cache-Control': 'no-store',
        'X-Content-Type-Options': 'nosniff',
      };
      const news = Readable.from(this.news(response));
      news.pipe(response.writeHead(200, headers));
    } else if (path === LIVE_PATHS.reset && request.method === 'POST') {
      this.trial.simulator.isResetPressed = true;
      response.writeHead(204).end();
    } else {
      // Another site could lure a click on Reset through a frame.
      response.setHeader('Content-Security-Policy', "frame-ancestors 'self'");
      return false;
    }
    return true;
  }

  private async *news(response: ServerResponse): AsyncGenerator<string> {
    for (let sent = 0; !response.destroyed && (sent < this.pieces.length || !this.isOver); ) {
      if (sent < this.pieces.length) yield this.pieces[sent++];
      else await sleep(NEWS_MS / 2);
    }
  }
}

/** The host's name is checked too, since any site can point a name of its own at this machine. */
function isFromOwnPage({ headers, socket }: IncomingMessage, isAboutRun: boolean): boolean {
  const { host = '', origin = `http://${host}`, 'sec-fetch-site': site = 'none' } = headers;
  const isOwnHost = ['127.0.0.1', 'localhost'].some((name) => host === `${name}:${socket.localPort}`);
  return (
    isOwnHost && origin === `http://${host}` && (!isAboutRun || site === 'none' || site === 'same-origin')
  );
}

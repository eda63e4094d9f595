import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { Readable } from 'node:stream';
import { serve } from './serve.ts';

/** The requests that a command answers, each as its method and its path from the page, such as "GET mouse/run". */
type Answers = Readonly<Record<string, (response: ServerResponse) => void>>;

/** Serves the page together with a run. Only that page may ask for the run, and no request carries anything that is read. */
export function serveRun(
  port: number | undefined,
  answers: Answers,
): Promise<{ server: Server; address: string }> {
  return serve(port, (request, response) => {
    const path = request.url?.slice(1);
    const isAboutRun = Object.keys(answers).some((each) => each.endsWith(` ${path}`));
    const answer = isAboutRun ? answers[`${request.method} ${path}`] : undefined;
    if (!isFromOwnPage(request, isAboutRun))
      response.writeHead(403).end('Only the page at this address may ask.\n');
    else if (answer) answer(response);
    else {
      // Another site could lure a click on the page through a frame.
      response.setHeader('Content-Security-Policy', "frame-ancestors 'self'");
      return false;
    }
    return true;
  });
}

export function sendText(response: ServerResponse, text: string | AsyncIterable<string>): void {
  const headers = {
    'Content-Type': 'text/plain; charset=utf-8',
    'Cache-Control': 'no-store',
    'X-Content-Type-Options': 'nosniff',
  };
  Readable.from(text).pipe(response.writeHead(200, headers));
}

/** The host's name is checked too, since any site can point a name of its own at this machine. */
function isFromOwnPage({ headers, socket }: IncomingMessage, isAboutRun: boolean): boolean {
  const { host = '', origin = `http://${host}`, 'sec-fetch-site': site = 'none' } = headers;
  const isOwnHost = ['127.0.0.1', 'localhost'].some((name) => host === `${name}:${socket.localPort}`);
  return (
    isOwnHost && origin === `http://${host}` && (!isAboutRun || site === 'none' || site === 'same-origin')
  );
}

import type { Server, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { LIVE_PATHS } from '../../mouse/run-file.ts';
import { sendText, serveRun } from '../common/serve-run.ts';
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
    const { server, address } = await serveRun(port, {
      [`GET ${LIVE_PATHS.run}`]: (response) => sendText(response, this.news(response)),
      [`POST ${LIVE_PATHS.reset}`]: (response) => {
        this.trial.simulator.isResetPressed = true;
        response.writeHead(204).end();
      },
    });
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

  private async *news(response: ServerResponse): AsyncGenerator<string> {
    for (let sent = 0; !response.destroyed && (sent < this.pieces.length || !this.isOver); ) {
      if (sent < this.pieces.length) yield this.pieces[sent++];
      else await sleep(NEWS_MS / 2);
    }
  }
}

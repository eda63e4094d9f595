import { reasonOf } from '../messages/message.ts';
import type { Call, Reply } from './protocol.ts';

export interface Caller<News> {
  readonly id: number;
  /** Aborted when the page takes the call back. */
  readonly signal: AbortSignal;
  send(news: News, transfer?: Transferable[]): void;
}

/** A worker's side: it answers each call with what `work` returns or throws. */
export function serve<Request, Result, News = never>(
  work: (request: Request, caller: Caller<News>) => Result | Promise<Result>,
): void {
  const calls = new Map<number, AbortController>();
  const post = (reply: Reply<Result, News>, transfer?: Transferable[]): void =>
    self.postMessage(reply, { transfer });

  self.onmessage = async ({ data: { id, request } }: MessageEvent<Call<Request>>) => {
    if (request === undefined) return calls.get(id)?.abort();
    const call = new AbortController();
    calls.set(id, call);
    try {
      const send = (news: News, transfer?: Transferable[]): void => post({ id, news }, transfer);
      post({ id, result: await work(request, { id, signal: call.signal, send }) });
    } catch (error) {
      post({ id, failure: reasonOf(error) });
    } finally {
      calls.delete(id);
    }
  };
}

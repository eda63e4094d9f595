import { reasonOf } from '../messages/message.ts';
import type { Call, Reply } from './protocol.ts';

export interface Caller<News> {
  readonly id: number;
  /** This signal is aborted when the page cancels the call. */
  readonly signal: AbortSignal;
  send(news: News, transfer?: Transferable[]): void;
}

/** Answers each of the page's calls with what `work` returns or throws. This is the worker's side of `WorkerClient`. */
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

import { InputError, message } from '../messages/message.ts';
import type { Call, Reply } from './protocol.ts';

export interface CallOptions<News> {
  /** Aborting this signal cancels the call, which then rejects with the signal's reason. */
  readonly signal: AbortSignal;
  readonly onNews?: (news: News) => void;
}

/** The page's side of a worker that runs `serve`. */
export class WorkerClient<Request, Result, News = never> {
  private readonly listeners = new Map<number, (reply: Reply<Result, News>) => void>();
  private lastId = 0;
  private isBroken = false;

  constructor(private readonly worker: Worker) {
    worker.onmessage = ({ data }: MessageEvent<Reply<Result, News>>) => this.listeners.get(data.id)?.(data);
    worker.onerror = () => {
      this.isBroken = true;
      for (const [id, listener] of this.listeners) listener({ id, failure: message('workerFailed') });
    };
  }

  call(request: Request, { signal, onNews }: CallOptions<News>): Promise<Result> {
    const id = ++this.lastId;
    const post = (call: Call<Request>): void => this.worker.postMessage(call);
    return new Promise<Result>((resolve, reject) => {
      signal.throwIfAborted();
      if (this.isBroken) throw new InputError(message('workerFailed'));
      signal.addEventListener('abort', () => {
        this.listeners.delete(id);
        post({ id });
        reject(signal.reason);
      });
      this.listeners.set(id, (reply) => {
        if ('news' in reply) onNews?.(reply.news);
        else if ('result' in reply) resolve(reply.result);
        else reject(new InputError(reply.failure));
      });
      post({ id, request });
    }).finally(() => this.listeners.delete(id));
  }
}

/** Makes one call on a worker of its own and then ends the worker, so the work can be stopped at any moment. */
export function callOnce<Request, Result, News = never>(
  worker: Worker,
  request: Request,
  options: CallOptions<News>,
): Promise<Result> {
  return new WorkerClient<Request, Result, News>(worker)
    .call(request, options)
    .finally(() => worker.terminate());
}

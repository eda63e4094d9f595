import { InputError, type Message, message, reasonOf } from '../messages/message.ts';

// One-off work in a worker of its own, which can be ended at any moment.

type Reply<Result> =
  { readonly progress: number } | { readonly result: Result } | { readonly failure: Message };

/** From 0 to 1. */
export type Progress = (share: number) => void;

export interface Errand {
  readonly signal: AbortSignal;
  readonly onProgress?: Progress;
  readonly transfer?: Transferable[];
}

/** The page's side. */
export function runErrand<Result>(
  worker: Worker,
  request: unknown,
  { signal, onProgress, transfer }: Errand,
): Promise<Result> {
  return new Promise<Result>((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.onerror = () => reject(new InputError(message('workerFailed')));
    worker.onmessage = ({ data }: MessageEvent<Reply<Result>>) => {
      if ('progress' in data) onProgress?.(data.progress);
      else if ('result' in data) resolve(data.result);
      else reject(new InputError(data.failure));
    };
    worker.postMessage(request, { transfer });
  }).finally(() => worker.terminate());
}

/** The worker's side. */
export function serveErrand<Request, Result>(
  work: (request: Request, onProgress: Progress) => Promise<Result>,
): void {
  const reply = (data: Reply<Result>): void => self.postMessage(data);
  self.onmessage = ({ data }: MessageEvent<Request>) =>
    work(data, (progress) => reply({ progress })).then(
      (result) => reply({ result }),
      (error) => reply({ failure: reasonOf(error) }),
    );
}

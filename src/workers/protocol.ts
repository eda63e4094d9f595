import type { Message } from '../messages/message.ts';

/** A message from the page to a worker. A call without a request cancels the earlier call with that id. */
export interface Call<Request> {
  readonly id: number;
  readonly request?: Request;
}

/** A message from a worker to the page. A call gets any amount of news, and then one result or failure. */
export type Reply<Result, News> = { readonly id: number } & (
  | { readonly news: News }
  | { readonly result: Result }
  | { readonly failure: Message }
);

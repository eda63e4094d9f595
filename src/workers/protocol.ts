import type { Message } from '../messages/message.ts';

/** Without a request, it takes back the call of that id. */
export interface Call<Request> {
  readonly id: number;
  readonly request?: Request;
}

/** Any amount of news, and then a result or a failure. */
export type Reply<Result, News> = { readonly id: number } & (
  | { readonly news: News }
  | { readonly result: Result }
  | { readonly failure: Message }
);

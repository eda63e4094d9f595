// Node runs these hooks in a thread of their own. They hand each module to the tracer's thread, which numbers all the variables.
import { once } from 'node:events';
import type { InitializeHook, LoadHook } from 'node:module';
import { fileURLToPath } from 'node:url';
import { MessageChannel, type MessagePort } from 'node:worker_threads';

let tracer: MessagePort;

export const initialize: InitializeHook<MessagePort> = (port) => {
  tracer = port;
};

export const load: LoadHook = async (url, context, nextLoad) => {
  const loaded = await nextLoad(url, context);
  if (loaded.format !== 'module' || !url.startsWith('file:')) return loaded;
  const { port1, port2 } = new MessageChannel();
  tracer.postMessage([fileURLToPath(url), String(loaded.source), port2], [port2]);
  const [source] = await once(port1, 'message');
  port1.close();
  return { ...loaded, source };
};

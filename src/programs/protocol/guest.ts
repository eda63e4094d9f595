import type { Send, Task } from './task.ts';

export type RuntimeFiles = Readonly<Record<string, ArrayBuffer>>;
type Runner = (task: Task, send: Send) => void | Promise<void>;

/**
 * Runs inside a sandbox. The first message brings a port and the runtime's files, and tasks then come through
 * that port.
 */
export function serveTasks(start: (files: RuntimeFiles) => Runner | Promise<Runner>): void {
  self.onmessage = async ({ data, ports: [port] }: MessageEvent<RuntimeFiles>) => {
    const send: Send = (name, text) => port.postMessage([name, text]);
    try {
      const run = await start(data);
      port.onmessage = async ({ data: task }: MessageEvent<Task>) => {
        try {
          await run(task, send);
          send('done', '');
        } catch (error) {
          send('done', String(error));
        }
      };
      send('ready', '');
    } catch (error) {
      send('ready', String(error));
    }
  };
}

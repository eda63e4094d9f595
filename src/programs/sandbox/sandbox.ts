import { InputError, message } from '../../messages/message.ts';
import { list, oneOf, readEnding, text } from '../protocol/checks.ts';
import { type Ending, KINDS, type Kind, type Stop, type Task } from '../protocol/task.ts';
import type { Runtime } from './runtimes.ts';

/** Nothing can be fetched, and a worker inherits this. Scripts and styles come only from text that is already inside. */
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:; style-src 'unsafe-inline'";
/** A frame without an origin cannot start a module worker from a blob. */
const FRAME = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data: { script, files }, ports }) => source === parent &&
  new Worker('data:text/javascript,' + encodeURIComponent(script), { type: 'module' }).postMessage(files, [...ports]);
</script>`;
/** No tracer sends more messages than this, but a program that found the port could. */
const MOST_MESSAGES = 50_000;

/** What came back from a task. */
export interface Run {
  /** The kinds that the program can run as; the first is the one that ran. */
  kinds: Kind[];
  /** The log's batches, which have not been checked yet. */
  readonly log: string[];
  readonly endings: Ending[];
}

/** A worker in a frame that has no origin, where a program can reach neither the page, its storage nor the network. */
export class Sandbox {
  isClosed = false;
  private readonly frame = document.createElement('iframe');
  private readonly channel = new MessageChannel();

  static async open(runtime: Runtime, patienceSeconds: number): Promise<Sandbox> {
    const sandbox = new Sandbox();
    const { frame, channel } = sandbox;
    frame.sandbox.add('allow-scripts');
    Object.assign(frame, { hidden: true, srcdoc: FRAME });
    frame.onload = () => frame.contentWindow?.postMessage(runtime, '*', [channel.port2]);
    document.body.append(frame);
    const failure = await new Promise<string>((resolve) => {
      channel.port1.onmessage = ({ data: [, error] }) => resolve(error);
      setTimeout(resolve, 1000 * patienceSeconds, 'timeout');
    });
    if (failure === '') return sandbox;
    sandbox.close();
    throw new InputError(message('runtimeNotStarted', failure));
  }

  close(): void {
    this.isClosed = true;
    this.channel.port1.close();
    this.frame.remove();
  }

  /**
   * Runs a task. The promise always resolves, with whatever had come by the end or the stop. A stop closes
   * the sandbox.
   */
  run(task: Task, signal: AbortSignal): Promise<Run> {
    const run: Run = { kinds: ['script'], log: [], endings: [] };
    const left = { messages: MOST_MESSAGES, characters: 2 * task.limits.log };
    return new Promise((resolve) => {
      const end = (stop?: Stop): void => {
        clearTimeout(timer);
        signal.removeEventListener('abort', onAbort);
        this.channel.port1.onmessage = null;
        if (stop) run.endings.push({ stop, lines: 0, answer: null, lookedAt: 0, carved: [] });
        if (run.endings.some((ending) => ending.stop)) this.close();
        resolve(run);
      };
      const receive = (data: unknown): void => {
        const [name, content] = [list(data)[0], text(list(data)[1])];
        left.characters -= content.length;
        if (left.characters < 0 || --left.messages < 0) end('megabytes');
        else if (name === 'log') run.log.push(content);
        else if (name === 'kinds') run.kinds = content.split(' ', 2).map((kind) => oneOf(KINDS, kind));
        else if (name === 'ending') run.endings.push(readEnding(content));
        // The task is done, and any text says why the interpreter itself gave up.
        else if (content === '' && run.endings.length > 0) end();
        else end(/stack/i.test(content) ? 'stack' : 'garbled');
      };
      const onAbort = (): void => end('user');
      const timer = setTimeout(end, 1000 * task.limits.seconds, 'seconds');
      signal.addEventListener('abort', onAbort);
      this.channel.port1.onmessage = ({ data }) => {
        try {
          receive(data);
        } catch {
          end('garbled');
        }
      };
      this.channel.port1.postMessage(task);
    });
  }
}

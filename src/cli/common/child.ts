import { type ChildProcess, execFileSync, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import spawn from 'cross-spawn';
import { quote } from '../../messages/message.ts';
import { UsageError } from './flags.ts';
import { describeFault } from './terminal.ts';

const IS_WINDOWS = process.platform === 'win32';
/** How long a process that escaped its group may hold the pipes open. */
const LINGER_MS = 1000;

/** A command's exit status, or the signal that ended it. */
export type Status = number | string;

export const howEnded = (status: Status): string =>
  typeof status === 'number' ? `It exited with status ${status}.` : `It was killed by ${status}.`;

/** A running command, together with whatever it starts in turn. */
export interface Child {
  readonly input: Writable;
  readonly output: Readable;
  readonly log: Readable;
  /** Waits until the command has ended and `readers` have all its output, and closes the pipes. */
  finish(readers: readonly Promise<unknown>[]): Promise<Status>;
  kill(): void;
}

/**
 * Three pipes: the child's end of each, and ours. Node would give it sockets, which a program
 * cannot open as /dev/stdin, and the JavaScript template of mms does just that.
 */
function openPipes(): { theirs: number; ours: Socket }[] {
  const { O_RDONLY, O_WRONLY, O_NONBLOCK } = constants;
  const folder = mkdtempSync(join(tmpdir(), 'mazescope-'));
  try {
    const paths = ['input', 'output', 'log'].map((name) => join(folder, name));
    execFileSync('mkfifo', paths);
    return paths.map((path, i) => {
      // Neither end opens until the other is there.
      const placeholder = openSync(path, O_RDONLY | O_NONBLOCK);
      const [writer, reader] = [openSync(path, O_WRONLY), openSync(path, O_RDONLY)];
      closeSync(placeholder);
      const [theirs, fd] = i === 0 ? [reader, writer] : [writer, reader];
      return { theirs, ours: new Socket({ fd, readable: i > 0, writable: i === 0 }) };
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function killAll(child: ChildProcess): void {
  const hasEnded = child.exitCode !== null || child.signalCode !== null;
  // Windows has no groups, and soon gives the number of an ended process to another.
  if (child.pid === undefined || (IS_WINDOWS && hasEnded)) return;
  try {
    if (IS_WINDOWS) execFileSync('taskkill', ['/T', '/F', '/PID', String(child.pid)], { stdio: 'ignore' });
    else process.kill(-child.pid, 'SIGKILL');
  } catch {
    // No process is left to end.
  }
}

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach(killAll));

/**
 * Starts a command without a shell, and resolves once it runs. On Windows, cross-spawn finds `.cmd` and `.bat` files and
 * hands them to cmd.exe, which alone can run them.
 */
export async function launch(
  [program, ...words]: readonly string[],
  options: SpawnOptions,
): Promise<{ child: ChildProcess; ended: Promise<Status> }> {
  const child = spawn(program, words, options);
  const refusal = (error: unknown): UsageError => {
    const advice = /\s/.test(program)
      ? ' There is no shell: give the program and each argument as a word of its own.'
      : '';
    return new UsageError(
      `The command ${quote(program)} could not be started. ${describeFault(error)}${advice}`,
    );
  };
  // cmd.exe starts even for a command that it cannot find, so there the error comes in place of the exit.
  const ended = once(child, 'exit').then(
    ([status, signal]): Status => status ?? String(signal),
    (error) => Promise.reject(refusal(error)),
  );
  if (child.pid === undefined) await ended;
  return { child, ended };
}

export async function startChild(command: readonly string[]): Promise<Child> {
  const pipes = IS_WINDOWS ? undefined : openPipes();
  // A detached child leads a group of processes, which can be ended as one.
  const { child, ended } = await launch(command, {
    stdio: pipes?.map(({ theirs }) => theirs),
    detached: !IS_WINDOWS,
  }).finally(() => pipes?.forEach(({ theirs }) => void closeSync(theirs)));
  running.add(child);
  const streams = (pipes?.map(({ ours }) => ours) ?? child.stdio.slice(0, 3)) as [
    Writable,
    Readable,
    Readable,
  ];
  const [input, output, log] = streams;
  // A program need not read its input.
  input.on('error', () => {});
  const kill = (): void => void (running.delete(child) && killAll(child));
  const hangUp = (): void => streams.forEach((stream) => void stream.destroy());
  const finish = async (readers: readonly Promise<unknown>[]): Promise<Status> => {
    const reading = Promise.allSettled(readers);
    const status = await ended.finally(kill);
    const timer = setTimeout(hangUp, LINGER_MS);
    await reading;
    clearTimeout(timer);
    hangUp();
    return status;
  };
  return { input, output: output.setEncoding('utf8'), log: log.setEncoding('utf8'), finish, kill };
}

import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { quote } from '../../messages/message.ts';
import { UsageError } from '../common/flags.ts';
import { describeFault } from '../common/terminal.ts';

const IS_WINDOWS = process.platform === 'win32';

/** A running command, together with whatever it starts in turn. */
export interface Child {
  readonly input: Writable;
  readonly output: Readable;
  readonly log: Readable;
  /** Resolves to the command's exit status, or the signal that ended it. */
  readonly ended: Promise<number | string>;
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
  if (child.pid === undefined) return;
  try {
    if (IS_WINDOWS) execFileSync('taskkill', ['/T', '/F', '/PID', String(child.pid)], { stdio: 'ignore' });
    else process.kill(-child.pid, 'SIGKILL');
  } catch {
    // No process is left to end.
  }
}

const running = new Set<ChildProcess>();
process.on('exit', () => running.forEach(killAll));

export async function startChild([program, ...words]: readonly string[]): Promise<Child> {
  const pipes = IS_WINDOWS ? undefined : openPipes();
  // A detached child leads a group of processes, which can be ended as one.
  const child = spawn(program, words, { stdio: pipes?.map(({ theirs }) => theirs), detached: !IS_WINDOWS });
  running.add(child);
  for (const { theirs } of pipes ?? []) closeSync(theirs);
  const [input, output, log] = (pipes?.map(({ ours }) => ours) ?? child.stdio.slice(0, 3)) as [
    Writable,
    Readable,
    Readable,
  ];
  // A mouse need not read its replies.
  input.on('error', () => {});
  const kill = (): void => void (running.delete(child) && killAll(child));
  const ended = new Promise<number | string>((resolve) =>
    child.once('exit', (status, signal) => {
      kill();
      resolve(status ?? String(signal));
    }),
  );
  try {
    await once(child, 'spawn');
  } catch (error) {
    for (const stream of [input, output, log]) stream.destroy();
    const advice = /\s/.test(program)
      ? ' There is no shell: give the program and each argument as a word of its own.'
      : '';
    throw new UsageError(
      `The command ${quote(program)} could not be started. ${describeFault(error)}${advice}`,
    );
  }
  return { input, output: output.setEncoding('utf8'), log: log.setEncoding('utf8'), ended, kill };
}

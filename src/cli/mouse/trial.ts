import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Maze } from '../../maze/maze.ts';
import { isAction, parseCommand } from '../../mouse/commands.ts';
import { LineSplitter } from '../../mouse/lines.ts';
import type { Ending } from '../../mouse/run-file.ts';
import { Simulator } from '../../mouse/simulator.ts';
import type { Transcript } from '../../mouse/transcript.ts';
import { type Child, startChild } from '../common/child.ts';

const LOG_LINES_KEPT = 8;
/** Replies that a mouse leaves unread beyond this many bytes are dropped. */
const MOST_UNREAD = 4_000_000;
/** A watched mouse that looks out for a reset is slowed, or it would be done before anyone could press it. */
const RESET_PAUSE_MS = 50;

export interface Terms {
  readonly command: readonly string[];
  readonly mostMoves: number;
  /** The time limit; undefined for none. */
  readonly seconds: number | undefined;
  readonly isWatched: boolean;
}

/** A trial runs one mouse in one maze, from the start of its program to the end. */
export class Trial {
  readonly simulator: Simulator;
  /** How the trial ended; undefined until it is over. */
  ending: Ending | undefined;
  status: number | string = 0;
  readonly strays = { count: 0, first: '' };
  /** The last line that the mouse printed, if that was no command. */
  lastStray: string | undefined;
  lastLog: string[] = [];
  private readonly lines = new LineSplitter();
  private child: Child | undefined;
  private heardAt: number | undefined;
  private moves = 0;

  constructor(
    readonly file: string,
    maze: Maze,
    readonly terms: Terms,
    public transcript?: Transcript,
  ) {
    this.simulator = new Simulator(maze);
  }

  /** What the mouse has printed since its last newline. */
  get unfinishedLine(): string {
    return this.lines.rest;
  }

  get silentSeconds(): number {
    return this.heardAt === undefined ? 0 : (performance.now() - this.heardAt) / 1000;
  }

  async run(): Promise<void> {
    const { command, seconds } = this.terms;
    const child = await startChild(command);
    this.child = child;
    this.heardAt = performance.now();
    if (this.ending) child.kill();
    const timer = seconds && setTimeout(() => this.stop('timeout'), 1000 * seconds);
    this.status = await child.finish([this.converse(child), this.readLog(child)]);
    clearTimeout(timer);
    this.ending ??= this.status === 0 ? 'exit' : 'failure';
    this.transcript?.end(this.ending);
  }

  stop(why: Ending): void {
    this.ending ??= why;
    this.child?.kill();
  }

  private async converse({ input, output }: Child): Promise<void> {
    const { simulator, transcript, terms } = this;
    for await (const piece of output) {
      this.heardAt = performance.now();
      // Two turns of the event loop bring in all that the mouse logged before it sent this command.
      if (transcript) await nextTurn().then(nextTurn);
      let [replies, pauses] = ['', false];
      for (const line of this.lines.split(piece)) {
        if (this.ending) return;
        const command = parseCommand(line);
        if (command) this.lastStray = undefined;
        if (!command) this.noteStray(line);
        else if (isAction(command) && ++this.moves > terms.mostMoves) this.stop('limit');
        else {
          transcript?.hear(command, line);
          if (command.kind !== 'mark') replies += `${simulator.answer(command).reply}\n`;
          if (command.kind === 'wasReset') pauses = terms.isWatched;
        }
      }
      if (pauses) await sleep(RESET_PAUSE_MS);
      if (replies !== '' && input.writableLength < MOST_UNREAD) input.write(replies);
    }
  }

  private noteStray(line: string): void {
    if (line.trim() === '') return;
    this.lastStray = line;
    if (this.strays.count++ === 0) this.strays.first = line;
    this.transcript?.log(line, true);
  }

  private async readLog({ log }: Child): Promise<void> {
    const splitter = new LineSplitter();
    const keep = (lines: readonly string[]): void => {
      for (const line of lines) this.transcript?.log(line);
      this.lastLog = [...this.lastLog, ...lines.slice(-LOG_LINES_KEPT)].slice(-LOG_LINES_KEPT);
    };
    for await (const piece of log) keep(splitter.split(piece));
    if (splitter.rest !== '') keep([splitter.rest]);
  }
}

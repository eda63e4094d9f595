import type { Maze } from '../maze/maze.ts';
import { type Command, isAction } from './commands.ts';
import { isEdge } from './course.ts';
import { type Change, Markings } from './markings.ts';
import { CUT, ENDED, type Ending, type Header, LOG, PAUSE, STRAY, writeHeader } from './run-file.ts';

/**
 * The limits of the log and the drawing, in characters. Past them a run keeps only its moves, which have
 * their own limit.
 */
const LONGEST_LOG = 4_000_000;
const LONGEST_DRAWING = 40_000_000;
const LONGEST_LOG_LINE = 2000;
const MOST_SENSINGS_PER_POSE = 32;

/** Writes a run's file as the mouse talks, leaving out whatever changes nothing. */
export class Transcript {
  private readonly maze: Maze;
  private readonly markings: Markings;
  private readonly sensed = new Set<string>();
  private readonly room = { log: LONGEST_LOG, drawing: LONGEST_DRAWING };
  private lines: string[];
  private isStepOpen = false;
  private hasActed = false;

  constructor(header: Header) {
    this.maze = header.maze;
    this.markings = new Markings(header.maze);
    this.lines = [writeHeader(header)];
  }

  hear(command: Command, line: string): void {
    const { sensed } = this;
    if (command.kind === 'mark') this.markings.apply(command);
    else if (isAction(command)) {
      this.writeMarks();
      this.lines.push(tidy(line));
      sensed.clear();
      [this.isStepOpen, this.hasActed] = [false, true];
    } else if (command.kind === 'sense' && sensed.size < MOST_SENSINGS_PER_POSE && !sensed.has(line)) {
      sensed.add(line);
      this.writeWithin('drawing', tidy(line));
    }
  }

  log(line: string, isStray = false): void {
    this.writeWithin('log', `${isStray ? STRAY : LOG} ${line.slice(0, LONGEST_LOG_LINE)}`);
  }

  end(ending: Ending): void {
    this.writeMarks();
    this.lines.push(`${ENDED} ${ending}`);
  }

  /** Writes out what a waiting mouse has drawn. Call this now and then, or a live viewer would not see it. */
  noteIfQuiet(): void {
    if (!this.hasActed) {
      this.writeMarks();
      if (this.isStepOpen) this.lines.push(PAUSE);
      this.isStepOpen = false;
    }
    this.hasActed = false;
  }

  /** Returns the text written since the last call. */
  take(): string {
    const { lines } = this;
    this.lines = [];
    return lines.length === 0 ? '' : `${lines.join('\n')}\n`;
  }

  private writeMarks(): void {
    for (const change of this.markings.takeChanges()) this.writeWithin('drawing', this.commandFor(change));
  }

  private writeWithin(budget: keyof Transcript['room'], line: string): void {
    if (this.room[budget] < 0) return;
    this.room[budget] -= line.length + 1;
    this.lines.push(this.room[budget] < 0 ? `${CUT} ${budget}` : line);
    this.isStepOpen = true;
  }

  private commandFor({ of, spot, value }: Change): string {
    const [x, y] = [Math.min(spot.x >> 1, this.maze.width - 1), Math.min(spot.y >> 1, this.maze.height - 1)];
    const side = spot.x & 1 ? (spot.y > 2 * y ? 'n' : 's') : spot.x > 2 * x ? 'e' : 'w';
    const name = `${value === '' ? 'clear' : 'set'}${{ wall: 'Wall', color: 'Color', text: 'Text' }[of]}`;
    const detail = isEdge(spot) ? side : value;
    return `${name} ${x} ${y}${detail && ` ${detail}`}`;
  }
}

/** A line of any length may hold a short command. */
const tidy = (line: string): string => line.trim().replace(/ +/g, ' ').slice(0, 40);

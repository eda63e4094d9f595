import type { Display } from '../algorithms/common/display.ts';
import { WordList } from '../containers/word-list.ts';
import type { Point } from '../maze/grids/grid.ts';
import type { Maze } from '../maze/maze.ts';
import { quote, refuse } from '../messages/message.ts';
import { openingOf } from '../timeline/recorder/record.ts';
import { TraceWriter } from '../timeline/recorder/trace-writer.ts';
import { Recording } from '../timeline/recording.ts';
import type { Replay } from '../timeline/replay.ts';
import {
  type Action,
  COLOR_LETTERS,
  isAction,
  type MarkKind,
  parseCommand,
  type Question,
} from './commands.ts';
import { cellAtSpot, isBlocked, isEdge, type Pose, spotNumber } from './course.ts';
import { Markings } from './markings.ts';
import { CUT, ENDED, ENDINGS, type Ending, type Header, LOG, PAUSE, STRAY } from './run-file.ts';
import type { Score } from './score.ts';
import { Simulator } from './simulator.ts';

export type Sensing = Extract<Question, { kind: 'sense' }> & { readonly obstacle?: Point };

/** A thought is everything that a mouse asks and draws between two actions. */
export interface Thought {
  readonly kind: 'thought';
  readonly sensings: readonly Sensing[];
  readonly changed: Readonly<Record<MarkKind, number>>;
  /** A wall that the mouse marked, although there is none. */
  readonly falseWall?: Point;
}

export interface MouseStep {
  /** What the mouse did in this step; undefined before its first. */
  readonly event?: (Action & { readonly obstacle?: Point }) | Thought;
  readonly pose: Pose;
  readonly score: Score;
  /** How many lines of the log there are so far. */
  readonly logged: number;
}

export interface LogLine {
  /** A stray line was sent as if it were a command. `cut` says what was no longer kept. */
  readonly kind: 'log' | 'stray' | 'cut';
  readonly text: string;
}

/** What is drawn at a spot. */
export interface SpotMarks {
  readonly isMarked: boolean;
  readonly isSensed: boolean;
  /** The spot's color, as one of the protocol's letters. */
  readonly color: string | undefined;
  readonly text: string;
}

// A spot's word in the trace: two bits for a wall, five for a color, and the number of a text.
const FIELDS = { wall: [0, 1], sensed: [1, 1], color: [2, 31], text: [7, 0xff_ffff] } as const;
const SPOTS = 'spots';
const [PLAIN, NOTABLE] = [0, 1];
const DISPLAY: Display = {
  styles: {},
  statistics: {},
  counters: [],
  legend: {},
  notable: ['', NOTABLE],
  hidesWalls: true,
};

/** Puts a run's file on a timeline as its lines arrive, by making the same moves again. */
export class RecordedRun {
  readonly maze: Maze;
  readonly recording: Recording;
  readonly replay: Replay;
  readonly steps: MouseStep[] = [];
  readonly log: LogLine[] = [];
  /** How the run ended; undefined while it goes on. */
  ending: Ending | undefined;
  private readonly simulator: Simulator;
  private readonly markings: Markings;
  private readonly writer: TraceWriter;
  private readonly spots: WordList;
  private readonly texts = [''];
  private readonly textNumbers = new Map([['', 0]]);
  private sensings: Sensing[] = [];
  private lineNumber = 1;

  constructor(readonly header: Header) {
    const { name, maze } = header;
    this.maze = maze;
    this.simulator = new Simulator(maze);
    this.markings = new Markings(maze);
    this.writer = new TraceWriter(maze);
    this.spots = this.writer.make.one(SPOTS, WordList);
    this.recording = new Recording({ kind: 'program', name, maze: maze.toData() });
    this.recording.receive(openingOf(maze), DISPLAY);
    this.replay = this.recording.replay as Replay;
    this.steps.push({ pose: this.simulator.pose, score: this.simulator.score, logged: 0 });
  }

  /** Reads lines after the header. Throws at a line that has no place in a run, and keeps the steps before it. */
  read(lines: readonly string[]): void {
    try {
      for (const line of lines) this.readLine(line);
    } finally {
      this.seal();
    }
  }

  end(ending: Ending): void {
    if (this.ending) return;
    this.closeThought();
    this.seal();
    this.ending = ending;
    this.recording.isComplete = true;
  }

  /** Returns a function that reads a spot's marks at the replay's current step. */
  marksReader(): (spot: Point) => SpotMarks {
    const words = this.replay.container(SPOTS).words('slots');
    return (spot) => {
      const word = words[spotNumber(this.maze, spot)] ?? 0;
      const field = (name: keyof typeof FIELDS): number => (word >> FIELDS[name][0]) & FIELDS[name][1];
      return {
        isMarked: field('wall') > 0,
        isSensed: field('sensed') > 0,
        color: COLOR_LETTERS[field('color') - 1],
        text: this.texts[field('text')],
      };
    };
  }

  /** The nearest crash, reset, false wall or end of a run. */
  findNotable(from: number, direction: -1 | 1): number | undefined {
    return this.replay.trace.find([NOTABLE], from, direction);
  }

  private readLine(line: string): void {
    this.lineNumber++;
    if (this.ending || line.trim() === '') return;
    const rest = line.slice(2);
    const kind = ({ [LOG]: 'log', [STRAY]: 'stray', [CUT]: 'cut' } as const)[line[0]];
    if (kind) this.log.push({ kind, text: rest });
    else if (line.trim() === PAUSE) this.closeThought();
    else if (line[0] === ENDED) this.end(ENDINGS.find((each) => each === rest.trim()) ?? 'stopped');
    else {
      const command = parseCommand(line) ?? refuse('notInARun', this.lineNumber, quote(line));
      if (command.kind === 'mark') this.markings.apply(command);
      else if (command.kind === 'sense')
        this.sensings.push({ ...command, obstacle: this.simulator.answer(command).obstacle });
      else if (isAction(command)) this.act(command);
    }
  }

  private act(action: Action): void {
    this.closeThought();
    const { simulator } = this;
    const { isRunning } = simulator.score;
    const { reply, obstacle } = simulator.answer(action);
    this.see(obstacle);
    const endsRun = isRunning && !simulator.score.isRunning;
    this.addStep({ ...action, obstacle }, reply === 'crash' || action.kind === 'ackReset' || endsRun);
  }

  private closeThought(): void {
    const { sensings, maze } = this;
    const changes = this.markings.takeChanges();
    if (changes.length + sensings.length === 0 && this.log.length === this.steps.at(-1)?.logged) return;
    const changed = { wall: 0, color: 0, text: 0 };
    for (const { obstacle } of sensings) this.see(obstacle);
    for (const { of, spot, value } of changes) {
      changed[of]++;
      this.write(
        spot,
        of,
        value === ''
          ? 0
          : of === 'text'
            ? this.numberOf(value)
            : of === 'color'
              ? COLOR_LETTERS.indexOf(value) + 1
              : 1,
      );
    }
    const falseWall = changes.find(
      ({ of, spot, value }) => of === 'wall' && value !== '' && !isBlocked(maze, spot),
    )?.spot;
    this.sensings = [];
    this.addStep({ kind: 'thought', sensings, changed, falseWall }, falseWall !== undefined);
  }

  private addStep(event: MouseStep['event'], isNotable: boolean): void {
    const { pose, score } = this.simulator;
    const cell = cellAtSpot(this.maze, pose);
    this.steps.push({ event, pose, score, logged: this.log.length });
    this.writer.endStep({ type: 'wander', line: isNotable ? NOTABLE : PLAIN, from: cell, to: cell });
    if (this.writer.isFull) this.seal();
  }

  private see(obstacle: Point | undefined): void {
    if (obstacle && isEdge(obstacle)) this.write(obstacle, 'sensed', 1);
  }

  private write(spot: Point, field: keyof typeof FIELDS, value: number): void {
    const [at, [shift, mask]] = [spotNumber(this.maze, spot), FIELDS[field]];
    this.spots.set(at, (this.spots.at(at) & ~(mask << shift)) | (value << shift));
  }

  private numberOf(text: string): number {
    const number = this.textNumbers.get(text) ?? this.texts.push(text) - 1;
    this.textNumbers.set(text, number);
    return number;
  }

  private seal(): void {
    if (this.writer.steps > 0)
      this.recording.receive({ kind: 'steps', chunk: this.writer.seal(), samples: [] });
  }
}

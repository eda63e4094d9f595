import type { Choice, Display, Moment, StepRecord, Style } from '../algorithms/display.ts';
import { AFTERWARD } from '../algorithms/events.ts';
import { Problem, type Rules } from '../algorithms/problem.ts';
import { rulesOf } from '../algorithms/solving.ts';
import { type ContainerView, emptyView } from '../containers/view.ts';
import type { Maze } from '../maze/maze.ts';
import { Board } from './board/board.ts';
import { Painter } from './board/painter.ts';
import type { Chunk } from './trace/chunk.ts';
import { State } from './trace/state.ts';
import { type Totals, Trace } from './trace/trace.ts';

const NO_STEP: StepRecord = { type: 'start', line: AFTERWARD - 1, cell: 0, from: 0, lookedAt: 0 };

/** One run's trace, with its containers and their picture at the step that it is on. */
export class Replay implements Moment {
  readonly trace = new Trace();
  readonly board: Board;
  readonly problem: Problem;
  step = 0;
  isPainted = true;
  private readonly state = new State();
  private readonly painter: Painter;
  private counted: { step: number; totals: Totals } | undefined;

  constructor(
    readonly maze: Maze,
    readonly cells: number,
    readonly display: Display,
    looks: Uint32Array,
    rules: Rules = rulesOf(maze),
  ) {
    this.board = new Board(looks, maze.cellCount);
    this.problem = new Problem(maze, rules);
    this.painter = new Painter(this.board, maze, display.styles);
  }

  get record(): StepRecord {
    return this.recordAgo(0);
  }

  get lookedAt(): number {
    return this.totals.lookedAt;
  }

  get largestList(): number {
    return this.state.largestList(this.display);
  }

  /** All that exist at this step, whether or not they have a style. */
  get containers(): ContainerView[] {
    return this.state.containers(this.step);
  }

  /** What the current step chose among, if it made a choice. */
  get choice(): Choice | undefined {
    const { record } = this;
    const chooser = this.display.choices?.[record.line];
    return chooser && this.before((earlier) => chooser(earlier, record));
  }

  append(chunk: Chunk): void {
    this.trace.append(chunk);
    this.state.prepareFor(chunk);
  }

  /** It colors at most `mostCells` anew; if that leaves the picture unfinished, seek the same step again. */
  seek(step: number, mostCells = Number.POSITIVE_INFINITY): void {
    const target = Math.min(Math.max(step, 0), this.trace.length);
    if (target !== this.step) {
      this.moveTo(target);
      this.painter.paint(this.state.containers());
    }
    this.isPainted = this.painter.finish(mostCells);
  }

  stepsOn(line: number): number {
    return this.totals.steps.get(line) ?? 0;
  }

  /** How often a line of the pseudocode has run so far, whether or not it makes steps. */
  runs(line: number): number {
    return this.display.runs?.[line]?.(this) ?? this.stepsOn(line);
  }

  recordAgo(steps: number): StepRecord {
    return this.trace.record(this.step - steps) ?? NO_STEP;
  }

  container(name: string): ContainerView {
    return this.state.container(name, this.step) ?? emptyView(name);
  }

  drawnAs(draw: Style['draw']): ContainerView[] {
    return this.containers.filter(({ name }) => this.display.styles[name]?.draw === draw);
  }

  before<Result>(read: (earlier: Moment) => Result): Result {
    const { step } = this;
    if (step === 0) return read(this);
    this.moveTo(step - 1);
    try {
      return read(this);
    } finally {
      this.moveTo(step);
    }
  }

  private get totals(): Totals {
    if (this.counted?.step !== this.step)
      this.counted = { step: this.step, totals: this.trace.totals(this.step) };
    return this.counted.totals;
  }

  private moveTo(step: number): void {
    this.trace.move(this.state, this.step, step);
    this.step = step;
  }
}

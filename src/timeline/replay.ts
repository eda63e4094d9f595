import type { Choice, Display, Moment, StepRecord, Style } from '../algorithms/common/display.ts';
import { AFTERWARD } from '../algorithms/common/events.ts';
import { Problem, type Rules } from '../algorithms/common/problem.ts';
import { rulesOf } from '../algorithms/solving.ts';
import { type ContainerView, emptyView } from '../containers/view.ts';
import type { Cell } from '../maze/grids/grid.ts';
import type { Maze } from '../maze/maze.ts';
import { Board } from './board/board.ts';
import { Painter } from './board/painter.ts';
import { regionTints } from './board/region-colors.ts';
import type { Chunk } from './trace/chunk.ts';
import { State } from './trace/state.ts';
import { addressesOf } from './trace/touches.ts';
import { type Totals, Trace } from './trace/trace.ts';

/** With more, cells are a few pixels wide, and choosing would hold up a frame. */
const MOST_CELLS_COLORED_APART = 20_000;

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
  private chosen: { step: number; choice: Choice | undefined } | undefined;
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

  get choice(): Choice | undefined {
    const { record, step } = this;
    const chooser = this.display.choices?.[record.line];
    if (this.chosen?.step !== step)
      this.chosen = { step, choice: chooser && this.before((earlier) => chooser(earlier, record)) };
    return this.chosen.choice;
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

  /** Call once the trace is whole: it gives regions that touch different colors, where that could be seen. */
  settleColors(): void {
    const { maze, trace } = this;
    const sets = this.state.containers().find(({ name }) => this.display.styles[name]?.draw === 'tints');
    if (!sets || maze.cellCount > MOST_CELLS_COLORED_APART) return;
    const records = Array.from({ length: trace.length }, (_, i) => trace.record(i + 1) ?? NO_STEP);
    const joins = records.flatMap(({ type, from, cell }) =>
      type === 'wall-removal' ? [[from, cell] as const] : [],
    );
    this.painter
      .tintsOf(sets)
      .use(this.at(trace.length, () => regionTints(maze, joins, sets.words('parents'))));
    this.isPainted = false;
  }

  /** The nearest step after (1) or before (-1) another in which a line runs. It looks ever further, then closes in. */
  findRun(line: number, from: number, direction: -1 | 1): number | undefined {
    if (!this.display.runs?.[line]) return this.trace.find([line], from, direction);
    const { length } = this.trace;
    const end = direction > 0 ? length : 0;
    let near = Math.max(0, Math.min(direction > 0 ? from : from - 1, length));
    return this.at(near, () => {
      const runs = this.runs(line);
      const differs = (step: number): boolean => {
        this.moveTo(step);
        return this.runs(line) !== runs;
      };
      let far = near;
      for (let reach = 1; !differs(far); reach *= 2) {
        if (far === end) return undefined;
        [near, far] = [far, Math.max(0, Math.min(far + direction * reach, length))];
      }
      while (Math.abs(far - near) > 1) {
        const middle = (near + far) >> 1;
        if (differs(middle)) far = middle;
        else near = middle;
      }
      return Math.max(near, far);
    });
  }

  /** The steps that name a cell, or change what a container says of it. */
  stepsTouching(cell: Cell): Iterable<number> {
    return this.trace.touching(cell, addressesOf(cell, this.maze.cellCount, this.state.containers()));
  }

  passages(cell: Cell): Cell[] {
    return this.maze.neighbors(cell).filter((next) => this.board.isOpen(this.maze, cell, next));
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
    return this.at(Math.max(0, this.step - 1), read);
  }

  /** Reads the containers as they stand at another step. The picture stays as it is. */
  at<Result>(other: number, read: (then: Replay) => Result): Result {
    const { step } = this;
    this.moveTo(other);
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
    if (step !== this.step) this.trace.move(this.state, this.step, step);
    this.step = step;
  }
}

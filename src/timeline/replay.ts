import { Chooser } from '../algorithms/common/chooser.ts';
import type { DialValues } from '../algorithms/common/dials.ts';
import {
  type Choice,
  type ChoiceOf,
  type Display,
  listsOf,
  type Moment,
  type StepRecord,
  type Style,
} from '../algorithms/common/display.ts';
import { AFTERWARD } from '../algorithms/common/events.ts';
import { leaningOf } from '../algorithms/common/leaning.ts';
import { Problem } from '../algorithms/common/problem.ts';
import { type Rules, rulesOf } from '../algorithms/solving.ts';
import { type ContainerView, emptyView } from '../containers/view.ts';
import type { Cell } from '../maze/grids/grid.ts';
import type { Maze } from '../maze/maze.ts';
import { Random } from '../maze/random.ts';
import { Board } from './board/board.ts';
import { Painter } from './board/painter.ts';
import { regionTints } from './board/region-colors.ts';
import type { Chunk } from './trace/chunk.ts';
import { State } from './trace/state.ts';
import { type Totals, Trace } from './trace/trace.ts';

/**
 * Touching regions get different colors only up to this size. Beyond it cells are tiny, and choosing would
 * hold up a frame.
 */
const MOST_CELLS_COLORED_APART = 20_000;

const NO_STEP: StepRecord = { type: 'start', line: AFTERWARD - 1, cell: 0, from: 0, lookedAt: 0 };

/** What a replay knows of its run besides the steps. A user's program has none of it. */
export interface Setup {
  /** The names of the algorithm's containers. */
  readonly keeps?: readonly string[];
  readonly dials?: DialValues;
  readonly rules?: Rules;
}

/** Holds one run's trace, with its containers and their picture at the current step. */
export class Replay {
  readonly trace = new Trace();
  readonly board: Board;
  /** The run as the algorithm's display reads it, always at the replay's current step. */
  readonly moment: Moment;
  step = 0;
  isPainted = true;
  private readonly state: State;
  private readonly painter: Painter;
  /** The containers have changed since they were painted, although the step has not. */
  private isStale = false;
  private chosen: { step: number; choice: ReturnType<ChoiceOf<Moment>> } | undefined;
  private counted: { step: number; totals: Totals } | undefined;

  constructor(
    readonly maze: Maze,
    readonly cells: number,
    readonly display: Display,
    looks: Uint32Array,
    setup: Setup = {},
  ) {
    this.board = new Board(looks, maze.cellCount);
    this.state = new State(maze);
    this.painter = new Painter(this.board, maze, display.styles);
    this.moment = momentOf(this, setup);
  }

  get record(): StepRecord {
    return this.recordAgo(0);
  }

  get lookedAt(): number {
    return this.totals.lookedAt;
  }

  /** The most entries that any list beside the picture has held so far. */
  get largestList(): number {
    return Math.max(0, ...listsOf(this.display).map((name) => this.container(name).largestSize));
  }

  /** The containers that exist at this step, whether or not they have a style. */
  get containers(): ContainerView[] {
    return this.state.containers(this.step);
  }

  /** What the step that led here chose among. */
  get choice(): Choice | undefined {
    const { anyChoice } = this;
    return anyChoice === 'too-many' ? undefined : anyChoice;
  }

  /** Like `choice`, but it tells a step with too many candidates to list from one that chose nothing. */
  get anyChoice(): ReturnType<ChoiceOf<Moment>> {
    const { record, step } = this;
    const choiceOf = this.display.choices?.[record.line];
    if (this.chosen?.step !== step)
      this.chosen = { step, choice: choiceOf && this.before(() => choiceOf(this.moment, record)) };
    return this.chosen.choice;
  }

  append(chunk: Chunk): void {
    this.state.append(chunk, this.trace.length);
    this.trace.append(chunk);
    for (const { declaration } of chunk.newContainers)
      Object.assign(this.moment, { [declaration.name]: this.state.container(declaration.name, Infinity) });
    // A chunk without steps has the changes that an algorithm made as it ended.
    this.isStale ||= chunk.steps === 0;
  }

  /**
   * Moves to a step. At most `mostCells` are recolored; if that leaves the picture unfinished, seek the same
   * step again.
   */
  seek(step: number, mostCells = Number.POSITIVE_INFINITY): void {
    const target = Math.min(Math.max(step, 0), this.trace.length);
    if (target !== this.step || this.isStale) {
      this.moveTo(target);
      this.painter.paint(this.state.containers());
      this.isStale = false;
    }
    this.isPainted = this.painter.finish(mostCells);
  }

  /**
   * Gives different colors to regions that touch, in a maze small enough to show it. Call this once the trace
   * is whole.
   */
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
      .use(this.at(trace.length, () => regionTints(maze, joins, sets.words('links'))));
    this.isPainted = false;
  }

  /** The nearest step after (1) or before (-1) another in which a line runs. The search gallops, then bisects. */
  findRun(line: number, from: number, direction: -1 | 1): number | undefined {
    const counted = this.display.runs?.[line] ?? [line];
    if (typeof counted !== 'function') return this.trace.find(counted, from, direction);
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

  /** The steps that name a cell, or change what a container says of it, in order. */
  stepsTouching(cell: Cell): number[] {
    const steps = new Set([...this.trace.stepsNaming(cell), ...this.state.stepsChanging(cell)]);
    return [...steps].sort((a, b) => a - b);
  }

  /** The cells one move away in the picture. `before` and `at` do not rewind the picture. */
  passages(cell: Cell): Cell[] {
    return this.maze.neighbors(cell).filter((next) => this.board.isOpen(this.maze, cell, next));
  }

  stepsOn(...lines: readonly number[]): number {
    return lines.reduce((sum, line) => sum + (this.totals.steps.get(line) ?? 0), 0);
  }

  /** How often a line of the pseudocode has run so far, whether or not it makes steps. */
  runs(line: number): number {
    const counted = this.display.runs?.[line] ?? [line];
    return typeof counted === 'function' ? counted(this.moment) : this.stepsOn(...counted);
  }

  statistic(name: string): number {
    return this.display.statistics[name](this.moment);
  }

  recordAgo(steps: number): StepRecord {
    return this.trace.record(this.step - steps) ?? NO_STEP;
  }

  /** The named container, or an empty view if it has not been made by this step. */
  container(name: string): ContainerView {
    return this.state.container(name, this.step) ?? emptyView(name, this.maze);
  }

  drawnAs(draw: Style['draw']): ContainerView[] {
    return this.containers.filter(({ name }) => this.display.styles[name]?.draw === draw);
  }

  before<Result>(read: (earlier: Replay) => Result): Result {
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
    this.state.moveTo(step);
    this.step = step;
  }
}

function momentOf(replay: Replay, { keeps = [], dials = {}, rules = rulesOf(replay.maze) }: Setup): Moment {
  const { maze, cells } = replay;
  const isOpen = (from: Cell, to: Cell): boolean => replay.container('walls').isOpen(from, to);
  const moment: Moment = {
    ...Object.fromEntries(keeps.map((name) => [name, emptyView(name, maze)])),
    maze,
    cells,
    dials,
    problem: new Problem(maze, rules),
    // A display only explores choices, so the seed is never used.
    choose: new Chooser(new Random(''), leaningOf(maze, { isOpen }, dials)),
    get record() {
      return replay.record;
    },
    get choice() {
      return replay.choice;
    },
    get lookedAt() {
      return replay.lookedAt;
    },
    stepsOn: (...lines) => replay.stepsOn(...lines),
    recordAgo: (steps) => replay.recordAgo(steps),
    passages: (cell) => replay.passages(cell),
    before: (read) => replay.before(() => read(moment)),
  };
  return moment;
}

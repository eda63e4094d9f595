/*
 * The words of a verdict on a whole script:
 *
 * - Evidence is something that the script was seen to do, or a name or a symbol that it uses.
 * - A role is what a value is to the script: its start, its goal, its answer.
 * - A reading is one way of handing out the roles. It is open while no evidence rules it out.
 * - A candidate is a value, a printed line or a set of marks that may be the answer.
 */
import { type Cell, NONE } from '../../maze/grids/grid.ts';
import { suggests } from '../cells/names.ts';
import type { Reading } from '../cells/read-maze.ts';
import type { Picture } from '../drawing/picture.ts';
import type { Observer } from '../memory/values.ts';
import { Answers, type Candidate, type Result } from './answers.ts';
import { Ends, type OpenEnds } from './ends.ts';
import { GoalTests } from './goal-tests.ts';
import { lastFloor, withGuesses } from './guessed-ends.ts';
import { Habits, type Rules } from './habits.ts';
import { Output } from './output.ts';

/** All that a script's work on one maze shows of what its values are for. A verdict is made from this alone. */
export interface Roles extends OpenEnds {
  readonly candidates: readonly Candidate[];
  readonly rules: Rules;
  readonly result: Result;
  /** The script printed that there is no route. */
  readonly saysNone: boolean;
  readonly hasSearchedAgain: boolean;
  /** The cells that it tested for throughout its search, in vain. */
  readonly neverMet: ReadonlySet<string>;
  /** The cells that it came to, those that it went on from, and those that a variable pointed at as the next to try. */
  readonly reached: ReadonlySet<Cell>;
  readonly stoodOn: ReadonlySet<Cell>;
  readonly tried: ReadonlySet<Cell>;
  /** By cell, the latest step at which the script read it. */
  readonly lookedAt: ReadonlyMap<Cell, number>;
  /** False if the timeline was full before the script ended, so that much of its search was not seen. */
  readonly isWhole: boolean;
}

/** Gathers the evidence while a script works on one maze. */
export class Witness {
  readonly observers: readonly Observer[];
  private readonly tests: GoalTests;
  private readonly ends: Ends;
  private readonly output: Output;
  private readonly answers: Answers;
  private readonly habits: Habits;

  constructor(
    private readonly reading: Reading,
    private readonly picture: Picture,
  ) {
    this.tests = new GoalTests(picture.drawing);
    this.ends = new Ends(reading, picture);
    this.output = new Output(picture, new Set(reading.use.symbols.cells));
    this.answers = new Answers(picture, this.output);
    this.habits = new Habits(reading, picture);
    this.observers = [this.tests, this.ends, this.output, this.answers, this.habits];
  }

  /** Call as the maze's turn ends, before the script changes its values for the next. `hasRaisedNone` is for a script that says by an exception that there is no route. */
  roles(hasRaisedNone = false): Roles {
    const {
      answers,
      picture: { drawing, positions, lookedAt },
    } = this;
    const { maze, use } = this.reading;
    const tested = this.tests.targets();
    const { result, hasReturnedNothing } = answers;
    // To print the nothing that a search returned is to say that there is no route, unless it has left marks to show one.
    const saysNone =
      hasRaisedNone ||
      this.output.saysNone ||
      (hasReturnedNothing &&
        this.output.endsWithNothing &&
        this.picture.marks
          .kinds()
          .every(({ name }) => !name.startsWith(use.name) && !suggests(name, 'route')));
    const hasGivenUp = result === 'nothing' || saysNone;
    const corner = hasGivenUp && this.ends.open(tested).goals.length === 0 && this.tests.corner();
    const targets = corner ? [corner] : tested;
    const ends = this.ends.open(targets);
    const cellsOf = (open: OpenEnds['goals']): Cell[] =>
      open
        .flatMap(({ places }) => places.flat().map(({ x, y }) => maze.grid.cellAt(x, y)))
        .filter((cell) => cell !== NONE);
    const goals = ends.goals.length > 0 ? cellsOf(ends.goals) : [lastFloor(maze)];
    const keysOf = ({ what }: (typeof targets)[number]): string[] =>
      (typeof what === 'string'
        ? goals.filter((cell) => use.symbols.cells[cell] === what).map((cell) => drawing.pointAt(cell))
        : [what]
      ).map(({ x, y }) => `${x},${y}`);
    const { setsOut } = this.ends;
    // A list that is begun at the goal has not reached it: a cell is reached from a neighbor.
    const isReached = ([cell, step]: [Cell, number]): boolean =>
      cell === setsOut ||
      !goals.includes(cell) ||
      positions.stoodAt.has(cell) ||
      [...drawing.reached].some(([other, at]) => at <= step && drawing.touches(cell, other));
    const starts = cellsOf(ends.starts);
    const candidates = answers.candidates([...new Set([...goals, ...starts])]);
    return {
      ...withGuesses(ends, candidates, maze),
      candidates,
      rules: this.habits.rules(starts, goals, candidates),
      result: result ?? this.output.length,
      saysNone,
      hasSearchedAgain: answers.hasSearchedAgain,
      neverMet: new Set(targets.filter(({ isNeverMet }) => isNeverMet).flatMap(keysOf)),
      reached: new Set([...drawing.reached].filter(isReached).map(([cell]) => cell)),
      stoodOn: new Set(positions.visits.flatMap(({ cell, isSure }) => (isSure ? [cell] : []))),
      tried: positions.tried,
      lookedAt,
      isWhole: drawing.machine.unrecordedAfter === undefined,
    };
  }
}

/*
 * The words of a verdict on a whole script:
 *
 * - Evidence is something that the script was seen to do, or a name or a symbol that it uses.
 * - A role is what a value is to the script: its start, its goal, its answer.
 * - A reading is one way of handing out the roles. It is open while no evidence rules it out.
 * - A candidate is a value, a printed line or a set of marks that may be the answer.
 */
import { type Cell, NONE, type Point } from '../../maze/grids/grid.ts';
import { suggests } from '../cells/names.ts';
import type { Reading } from '../cells/read-maze.ts';
import type { Picture } from '../drawing/picture.ts';
import type { Observer } from '../memory/values.ts';
import { Answers, type Candidate } from './answers.ts';
import { type End, Ends, type OpenEnds } from './ends.ts';
import { GoalTests, type Target } from './goal-tests.ts';
import { lastFloor, withGuesses } from './guessed-ends.ts';
import { keyOfPoint } from './listings.ts';
import { Movement, type Rules } from './movement.ts';
import { Output } from './output.ts';
import { type Result, Returns } from './returns.ts';

/** What a script's work on one maze shows of what its values are for. A verdict is made from the roles alone. */
export interface Roles extends OpenEnds {
  readonly candidates: readonly Candidate[];
  readonly rules: Rules;
  readonly result: Result;
  /** The script said that there is no route. */
  readonly saysNone: boolean;
  readonly hasSearchedAgain: boolean;
  /**
   * The cells that the script tested for throughout its search, in vain. Each is "x,y", since it may lie
   * outside the maze.
   */
  readonly neverMet: ReadonlySet<string>;
  /**
   * The cells that the script came to, those that it went on from, and those that a variable pointed at as
   * the next to try.
   */
  readonly reached: ReadonlySet<Cell>;
  readonly stoodOn: ReadonlySet<Cell>;
  readonly tried: ReadonlySet<Cell>;
  /** The latest step at which the script read each cell. */
  readonly lookedAt: ReadonlyMap<Cell, number>;
  /** The whole run was seen. This is false if the timeline was full before the script ended. */
  readonly isWhole: boolean;
}

/** Gathers the evidence while a script works on one maze. */
export class EvidenceCollector {
  readonly observers: readonly Observer[];
  private readonly tests: GoalTests;
  private readonly ends: Ends;
  private readonly output: Output;
  private readonly returns: Returns;
  private readonly answers: Answers;
  private readonly movement: Movement;

  constructor(
    private readonly reading: Reading,
    private readonly picture: Picture,
  ) {
    this.tests = new GoalTests(picture.drawing);
    this.ends = new Ends(reading, picture);
    this.output = new Output(picture, new Set(reading.use.symbols.cells));
    this.returns = new Returns(picture);
    this.answers = new Answers(picture, this.output, this.returns);
    this.movement = new Movement(reading, picture);
    this.observers = [this.tests, this.ends, this.output, this.returns, this.answers, this.movement];
  }

  /**
   * Works out the roles. Call this as the maze's turn ends, before the script changes its values for the
   * next. `hasRaisedNone` is for a script that says by an exception that there is no route.
   */
  roles(hasRaisedNone = false): Roles {
    const { drawing, positions, lookedAt } = this.picture;
    const { maze } = this.reading;
    const { result, hasSearchedAgain } = this.returns;
    const saysNone = hasRaisedNone || this.output.saysNone || this.printsItsNothing;
    const targets = this.targets(saysNone || result === 'nothing');
    const ends = this.ends.open(targets);
    const starts = this.cellsOf(ends.starts);
    const goals = ends.goals.length > 0 ? this.cellsOf(ends.goals) : [lastFloor(maze)];
    const candidates = this.answers.candidates([...new Set([...goals, ...starts])]);
    return {
      ...withGuesses(ends, candidates, maze),
      ...{ candidates, saysNone, hasSearchedAgain, lookedAt },
      rules: this.movement.rules(starts, goals, candidates),
      result: result ?? this.output.length,
      neverMet: this.neverMet(targets, goals),
      reached: this.reached(goals),
      stoodOn: new Set(positions.visits.flatMap(({ cell, isSure }) => (isSure ? [cell] : []))),
      tried: positions.tried,
      isWhole: drawing.machine.unrecordedAfter === undefined,
    };
  }

  /**
   * A script that prints its search's empty result says that there is no route, unless it has left marks to
   * show one.
   */
  private get printsItsNothing(): boolean {
    const showsRoute = ({ name }: { name: string }): boolean =>
      name.startsWith(this.reading.use.name) || suggests(name, 'route');
    return (
      this.returns.hasReturnedNothing &&
      this.output.endsWithNothing &&
      !this.picture.marks.kinds().some(showsRoute)
    );
  }

  private targets(hasGivenUp: boolean): Target[] {
    const tested = this.tests.targets();
    const corner = hasGivenUp && this.ends.open(tested).goals.length === 0 && this.tests.corner();
    return corner ? [corner] : tested;
  }

  private cellsOf(ends: readonly End[]): Cell[] {
    const { grid } = this.reading.maze;
    return ends
      .flatMap(({ places }) => places.flat().map(({ x, y }) => grid.cellAt(x, y)))
      .filter((cell) => cell !== NONE);
  }

  private neverMet(targets: readonly Target[], goals: readonly Cell[]): Set<string> {
    const { cells } = this.reading.use.symbols;
    const pointsOf = ({ what }: Target): Point[] =>
      typeof what === 'string'
        ? goals
            .filter((cell) => cells[cell] === what)
            .map((cell) => this.picture.drawing.maze.grid.coordinates(cell))
        : [what];
    return new Set(
      targets
        .filter(({ isNeverMet }) => isNeverMet)
        .flatMap(pointsOf)
        .map(keyOfPoint),
    );
  }

  /**
   * The cells that the search reached. A goal counts only if reached from a neighbor, not if a list was begun
   * there.
   */
  private reached(goals: readonly Cell[]): Set<Cell> {
    const { drawing, positions } = this.picture;
    const all = [...drawing.reached];
    const { setsOut } = this.ends;
    const isReached = ([cell, step]: [Cell, number]): boolean =>
      !goals.includes(cell) ||
      cell === setsOut ||
      positions.stoodAt.has(cell) ||
      all.some(([other, at]) => at <= step && drawing.touches(cell, other));
    return new Set(all.filter(isReached).map(([cell]) => cell));
  }
}

import type { Picture } from '../drawing/picture.ts';
import { type Frame, isHeapObject, type Observer, type Value } from '../memory/values.ts';
import { type Part, partsOf } from './listings.ts';

/** A function that is called more often than this, from outside itself, is a helper and gives no answer. */
const MOST_CALLS = 8;

/** What a search gives back besides a route: that there is none, that there is one, or a number. */
export type Result = 'nothing' | 'success' | number | undefined;

/** What one function has done for callers other than itself. */
class Callee {
  calls = 0;
  /** The step at which the latest call began, and how many times the program had reached a cell by then. */
  calledAt = 0;
  reachesBefore = 0;
  hasReadMaze = false;
  hasSearched = false;
  /** True once any call, even an inner one, has returned a value. Until then, returning nothing says nothing. */
  isValued = false;
  readonly routes: Part[] = [];
  last: { readonly step: number; readonly result: Result } | undefined;
}

/** Watches what a script's functions return. */
export class Returns implements Observer {
  private readonly callees = new Map<number, Callee>();

  constructor(private readonly picture: Picture) {}

  called({ scope }: Frame): void {
    const { machine, reaches } = this.picture.drawing;
    const callee = this.callees.get(scope) ?? new Callee();
    this.callees.set(scope, callee);
    if (machine.depthOf(scope) > 1) return;
    callee.calls++;
    [callee.calledAt, callee.reachesBefore] = [machine.step, reaches];
  }

  returned({ scope }: Frame, value: Value | undefined): void {
    const { machine, reaches, axes } = this.picture.drawing;
    const callee = this.callees.get(scope);
    if (!callee || value === undefined) return;
    callee.isValued ||= value !== null && !(isHeapObject(value) && value.type === 'undefined');
    if (machine.depthOf(scope) > 0 || callee.calls > MOST_CALLS) return;
    const hasRead = this.picture.readAt >= callee.calledAt;
    // A later call that leaves this maze alone is about another, which was too small or too soon done with to be found.
    if (callee.hasReadMaze && !hasRead) return;
    callee.hasReadMaze = hasRead;
    // A helper inside a recursion has no part in its answer.
    if (this.picture.positions.route.size > 0) return;
    callee.hasSearched ||= reaches > callee.reachesBefore + 1;
    // The caller may go on to change a list, so it is read now.
    callee.last = { step: machine.step, result: resultOf(value) };
    callee.routes.push(...partsOf(value, axes));
  }

  /** The possible routes that each function has returned. */
  get routes(): Map<number, readonly Part[]> {
    return new Map(
      [...this.callees].flatMap(([scope, { calls, routes }]) =>
        calls <= MOST_CALLS && routes.length > 0 ? [[scope, routes]] : [],
      ),
    );
  }

  /** What the last search gave back. */
  get result(): Result {
    return lastResultOf(this.searches.filter(({ isValued }) => isValued));
  }

  /** True if the last search returned nothing. Unlike `result`, this covers a function that never returns a value. */
  get hasReturnedNothing(): boolean {
    return lastResultOf(this.searches) === 'nothing';
  }

  /** True if the script searched several times, so that its last words need not be about the first search. */
  get hasSearchedAgain(): boolean {
    return this.searches.some(({ calls }) => calls > 1);
  }

  private get searches(): Callee[] {
    return [...this.callees.values()].filter(({ hasSearched, calls }) => hasSearched && calls <= MOST_CALLS);
  }
}

const lastResultOf = (callees: readonly Callee[]): Result =>
  callees
    .flatMap(({ last }) => last ?? [])
    .sort((a, b) => a.step - b.step)
    .at(-1)?.result;

function resultOf(value: Value): Result {
  if (typeof value === 'number') return value < 0 ? 'nothing' : value;
  if (value === true) return 'success';
  if (!isHeapObject(value)) return value ? undefined : 'nothing';
  if (value.kind === 'other') return /^(undefined|inf|Infinity)$/.test(value.type) ? 'nothing' : undefined;
  return value.size === 0 ||
    (value.type === 'tuple' && resultOf(value.items[0]) === 'nothing' && value.id >= 0)
    ? 'nothing'
    : undefined;
}

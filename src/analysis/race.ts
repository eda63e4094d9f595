import { GENERATORS, type GeneratorId } from '../algorithms/catalogue.ts';
import type { Outcome } from '../algorithms/common/algorithm.ts';
import type { Phase } from '../timeline/clock/phases.ts';
import type { Recording } from '../timeline/recording.ts';

export const isGenerator = (id: string): id is GeneratorId => Object.hasOwn(GENERATORS, id);

/** How a runner ended. A generator's maze has a route, so it counts as solved. */
export type Ending = Outcome | 'cannot-run';

// A race's clock counts cells looked at, so it does not matter how many events a runner makes of that.

const workOf = ({ replay }: Recording): number => replay?.trace.lookedAt ?? 0;

/** The race can be played as far as the runner that is least far along has been computed. */
export function racePhase(runners: readonly Recording[]): Phase {
  const unfinished = runners.filter(({ isComplete }) => !isComplete);
  const isComplete = runners.length > 0 && unfinished.length === 0;
  // More steps may yet arrive at an unfinished runner's latest count.
  const known = unfinished.map((runner) => Math.max(0, workOf(runner) - 1));
  const length = unfinished.length === 0 ? Math.max(0, ...runners.map(workOf)) : Math.min(...known);
  const guess = Math.max(
    length * 1.02 + 1,
    ...runners.map((runner) => Math.max(workOf(runner), runner.replay?.cells ?? 0)),
  );
  return { name: 'race', length, expectedLength: isComplete ? length : Math.ceil(guess), isComplete };
}

export const stepOnClock = ({ replay }: Recording, clock: number): number =>
  clock === 0 ? 0 : (replay?.trace.stepWithin(clock) ?? 0);

export const lookedAtOnClock = (runner: Recording, clock: number): number => Math.min(clock, workOf(runner));

export const hasStopped = (runner: Recording, clock: number): boolean =>
  runner.isComplete && clock >= workOf(runner);

/**
 * A runner's place, from 1; equals share a place. Undefined for a runner that is still going, or that did not
 * succeed.
 */
export function placeInRace(
  runner: Recording,
  runners: readonly Recording[],
  clock: number,
): number | undefined {
  const hasFinished = (each: Recording): boolean =>
    hasStopped(each, clock) && (each.maze !== undefined || each.verdict?.outcome === 'solved');
  if (!hasFinished(runner)) return undefined;
  return 1 + runners.filter((other) => hasFinished(other) && workOf(other) < workOf(runner)).length;
}

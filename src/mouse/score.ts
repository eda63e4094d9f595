const RESET_PENALTY = 15;
const UNSOLVED_SCORE = 2000;

/** Distances are in half steps. */
export interface Tally {
  readonly distance: number;
  readonly turns: number;
  /** Long straights count for less, since a mouse can speed up on them. */
  readonly effectiveDistance: number;
}

/** A run is the way from the start to the goal. */
export interface Score {
  readonly total: Tally;
  /** The run that is under way, or else the last. */
  readonly current: Tally;
  readonly best?: Tally;
  /** How many runs have begun. */
  readonly runs: number;
  readonly isRunning: boolean;
  /** What the next run begins with. */
  readonly penalty: number;
  readonly crashes: number;
}

const NOTHING: Tally = { distance: 0, turns: 0, effectiveDistance: 0 };

export const NO_SCORE: Score = {
  total: NOTHING,
  current: NOTHING,
  runs: 0,
  isRunning: false,
  penalty: 0,
  crashes: 0,
};

export const costOf = ({ turns, effectiveDistance }: Tally): number => turns + effectiveDistance;

/** A mouse's score in points, where lower is better. */
export const pointsOf = ({ best, total }: Score): number =>
  best ? (10 * costOf(best) + costOf(total)) / 10 : UNSOLVED_SCORE;

function charged(score: Score, distance: number, turns: number, effectiveDistance: number): Score {
  const plus = (tally: Tally): Tally => ({
    distance: tally.distance + distance,
    turns: tally.turns + turns,
    effectiveDistance: tally.effectiveDistance + effectiveDistance,
  });
  const { total, current, isRunning } = score;
  return { ...score, total: plus(total), current: isRunning ? plus(current) : current };
}

export const afterTurn = (score: Score): Score => charged(score, 0, 1, 0);

export const afterMove = (score: Score, halfSteps: number): Score =>
  charged(score, halfSteps, 0, halfSteps > 2 ? halfSteps / 2 + 1 : halfSteps);

export const afterCrash = (score: Score): Score => ({ ...score, crashes: score.crashes + 1 });

export const afterReset = (score: Score): Score => ({ ...score, isRunning: false, penalty: RESET_PENALTY });

export const withRunBegun = (score: Score): Score =>
  charged(
    { ...score, current: NOTHING, runs: score.runs + 1, isRunning: true, penalty: 0 },
    0,
    0,
    score.penalty,
  );

export const withRunAbandoned = (score: Score): Score => ({ ...score, isRunning: false });

export function withRunFinished(score: Score): Score {
  const { current, best, isRunning } = score;
  const isBest = isRunning && (!best || costOf(current) < costOf(best));
  return { ...score, isRunning: false, best: isBest ? current : best };
}

/*
 * The automatic speed. A phase begins slowly enough to see each step, speeds up geometrically, and then
 * holds whatever speed makes it end on time. The speed depends on the step alone, so it is the same after
 * a jump and in reverse.
 */
const FIRST_SPEED = 3;
const SLOW_SECONDS = 1;
const RAMP_SECONDS = 0.9;
const PHASE_SECONDS = 13;

const SLOW_STEPS = FIRST_SPEED * SLOW_SECONDS;

export class AutoPace {
  private readonly topSpeed: number;

  constructor(readonly length: number) {
    let low = FIRST_SPEED * 1.001;
    let high = Math.max(low, length);
    for (let round = 0; round < 40; round++) {
      const middle = Math.sqrt(low * high);
      if (stepAt(PHASE_SECONDS, middle) < length) low = middle;
      else high = middle;
    }
    this.topSpeed = high;
  }

  /** The length of the whole phase at this pace. */
  get seconds(): number {
    return secondsAt(this.length, this.topSpeed);
  }

  /** Returns the speed in steps per second. */
  speedAt(step: number): number {
    return Math.min(this.topSpeed, FIRST_SPEED + growthOf(this.topSpeed) * Math.max(0, step - SLOW_STEPS));
  }

  /** Where play gets to from `step` in so many seconds; negative seconds go back. */
  after(step: number, seconds: number): number {
    return stepAt(secondsAt(step, this.topSpeed) + seconds, this.topSpeed);
  }
}

const growthOf = (topSpeed: number): number => Math.log(topSpeed / FIRST_SPEED) / RAMP_SECONDS;

function stepAt(seconds: number, topSpeed: number): number {
  const growth = growthOf(topSpeed);
  const ramping = Math.min(Math.max(seconds - SLOW_SECONDS, 0), RAMP_SECONDS);
  const steady = Math.max(seconds - SLOW_SECONDS - RAMP_SECONDS, 0);
  return (
    FIRST_SPEED * (Math.min(seconds, SLOW_SECONDS) + Math.expm1(growth * ramping) / growth) +
    topSpeed * steady
  );
}

function secondsAt(step: number, topSpeed: number): number {
  if (step <= SLOW_STEPS) return step / FIRST_SPEED;
  const rampEnd = stepAt(SLOW_SECONDS + RAMP_SECONDS, topSpeed);
  if (step >= rampEnd) return SLOW_SECONDS + RAMP_SECONDS + (step - rampEnd) / topSpeed;
  const growth = growthOf(topSpeed);
  return SLOW_SECONDS + Math.log1p((growth * (step - SLOW_STEPS)) / FIRST_SPEED) / growth;
}

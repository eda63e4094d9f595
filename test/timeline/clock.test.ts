import { describe, expect, test } from 'vitest';
import { Clock } from '../../src/timeline/clock/clock.ts';

const done = (name, length) => ({ name, length, expectedLength: length, isComplete: true });
const growing = (name, length, expectedLength) => ({ name, length, expectedLength, isComplete: false });
const run = (generate, solve) => [done('generate', generate), done('solve', solve)];

function playerAt(place, phases = run(1000, 200)) {
  const clock = new Clock();
  clock.load(phases);
  clock.goTo(place);
  return clock;
}

/** Plays in frames of a sixtieth of a second, and returns how many seconds passed. */
function playUntil(clock, isThere) {
  let frames = 0;
  for (; !isThere() && frames < 6000; frames++) clock.tick(1 / 60);
  return frames / 60;
}

describe('automatic speed', () => {
  test.each([100, 2997, 3_000_000, 12_582_909])(
    'a phase of %d steps starts at 3 a second and lasts 13',
    (length) => {
      const clock = playerAt(0, run(length, length));
      clock.play(1);
      expect(playUntil(clock, () => clock.step === 3)).toBeCloseTo(1, 1);
      expect(playUntil(clock, () => clock.step >= length)).toBeCloseTo(12, 0);
      playUntil(clock, () => clock.step > length);
      expect(playUntil(clock, () => clock.step === length + 3)).toBeCloseTo(2 / 3, 1);
      expect(playUntil(clock, () => clock.direction === 0)).toBeCloseTo(12, 0);
      expect(clock.step).toBe(2 * length);
    },
  );

  test('at the default size, a tenth of the merges are done by the third second', () => {
    const clock = playerAt(0, run(2997, 1000));
    clock.play(1);
    expect(playUntil(clock, () => clock.step >= 300)).toBeLessThan(3);
  });

  test('it plays back to the start in reverse', () => {
    const clock = playerAt('end');
    clock.play(-1);
    expect(playUntil(clock, () => clock.direction === 0)).toBeCloseTo(26, 0);
    expect(clock.step).toBe(0);
  });
});

test('a chosen speed is constant across phases', () => {
  const clock = playerAt(0);
  clock.speed = 120;
  clock.play(1);
  expect(playUntil(clock, () => clock.direction === 0)).toBeCloseTo(10, 1);
});

test('play at the end begins again', () => {
  const clock = playerAt('end');
  clock.play(1);
  expect([clock.step, clock.direction]).toEqual([0, 1]);
});

describe('a new run keeps the place', () => {
  test.each([
    [0, 0],
    [250, 1000],
    [1000, 4000],
    [1050, 4100],
    [1200, 4400],
  ])('step %d of 1,000 + 200 becomes step %d of 4,000 + 400', (before, after) => {
    const clock = playerAt(before);
    clock.load(run(4000, 400));
    expect(clock.step).toBe(after);
  });

  test('without drifting through tiny sizes', () => {
    const clock = playerAt(370);
    for (const length of [9, 3, 27, 1000]) clock.load(run(length, 5));
    expect(clock.step).toBe(370);
  });

  test('and shows the newest step until that place is computed', () => {
    const clock = playerAt(1100);
    clock.load([growing('generate', 50, 4000), growing('solve', 0, 100)]);
    expect([clock.step, clock.isWaiting]).toEqual([50, true]);
    clock.setPhases([done('generate', 4000), growing('solve', 30, 100)]);
    expect([clock.step, clock.isWaiting]).toEqual([4030, true]);
    clock.setPhases(run(4000, 400));
    expect([clock.step, clock.isWaiting]).toEqual([4200, false]);
  });

  test('through settings that give no run at all', () => {
    const clock = playerAt(1100);
    clock.load(run(1000, 0));
    clock.load(run(0, 0));
    clock.load(run(1000, 200));
    expect(clock.step).toBe(1100);
  });
});

describe('before a place has arrived', () => {
  const early = [growing('generate', 100, 1000), growing('solve', 0, 200)];

  test.each([
    [700, [1, 1, -1], 701],
    ['end', [1, -1, -1], 1198],
    [{ phase: 'generate', fraction: 0.5 }, [1], 501],
    [100, [1], 101],
  ])('steps by hand count from %j', (place, steps, expected) => {
    const clock = playerAt(place, early);
    for (const step of steps) clock.stepBy(step);
    clock.setPhases(run(1000, 200));
    expect(clock.step).toBe(expected);
  });
});

test('play that ran into a refusal goes on once that is put right, unless the user has paused', () => {
  const directionAfter = (act) => {
    const clock = playerAt(300);
    clock.play(1);
    clock.load(run(0, 0));
    clock.tick(1);
    act(clock);
    clock.load(run(1000, 200));
    return [clock.direction, clock.step];
  };
  expect([directionAfter(() => {}), directionAfter((clock) => clock.pause())]).toEqual([
    [1, 300],
    [0, 300],
  ]);
});

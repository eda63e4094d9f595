import { describe, expect, test } from 'vitest';
import { Player } from '../../src/timeline/clock/player.ts';

const done = (name, length) => ({ name, length, expectedLength: length, isComplete: true });
const growing = (name, length, expectedLength) => ({ name, length, expectedLength, isComplete: false });
const run = (generate, solve) => [done('generate', generate), done('solve', solve)];

function playerAt(place, phases = run(1000, 200)) {
  const player = new Player();
  player.load(phases);
  player.goTo(place);
  return player;
}

/** Plays in frames of a sixtieth of a second, and returns how many seconds passed. */
function playUntil(player, isThere) {
  let frames = 0;
  for (; !isThere() && frames < 6000; frames++) player.tick(1 / 60);
  return frames / 60;
}

describe('automatic speed', () => {
  test.each([100, 2997, 3_000_000, 12_582_909])(
    'a phase of %d steps starts at 3 a second and lasts 13',
    (length) => {
      const player = playerAt(0, run(length, length));
      player.play(1);
      expect(playUntil(player, () => player.step === 5)).toBeCloseTo(5 / 3, 1);
      expect(playUntil(player, () => player.step >= length)).toBeCloseTo(13 - 5 / 3, 0);
      playUntil(player, () => player.step > length);
      expect(playUntil(player, () => player.step === length + 5)).toBeCloseTo(4 / 3, 1);
      expect(playUntil(player, () => player.direction === 0)).toBeCloseTo(13 - 5 / 3, 0);
      expect(player.step).toBe(2 * length);
    },
  );

  test('at the default size, a sixth of the merges are done by the fifth second', () => {
    const player = playerAt(0, run(2997, 1000));
    player.play(1);
    expect(playUntil(player, () => player.step >= 500)).toBeLessThan(5);
  });

  test('it plays back to the start in reverse', () => {
    const player = playerAt('end');
    player.play(-1);
    expect(playUntil(player, () => player.direction === 0)).toBeCloseTo(26, 0);
    expect(player.step).toBe(0);
  });
});

test('a chosen speed is constant across phases', () => {
  const player = playerAt(0);
  player.speed = 120;
  player.play(1);
  expect(playUntil(player, () => player.direction === 0)).toBeCloseTo(10, 1);
});

test('play at the end begins again', () => {
  const player = playerAt('end');
  player.play(1);
  expect([player.step, player.direction]).toEqual([0, 1]);
});

describe('a new run keeps the place', () => {
  test.each([
    [0, 0],
    [250, 1000],
    [1000, 4000],
    [1050, 4100],
    [1200, 4400],
  ])('step %d of 1,000 + 200 becomes step %d of 4,000 + 400', (before, after) => {
    const player = playerAt(before);
    player.load(run(4000, 400));
    expect(player.step).toBe(after);
  });

  test('without drifting through tiny sizes', () => {
    const player = playerAt(370);
    for (const length of [9, 3, 27, 1000]) player.load(run(length, 5));
    expect(player.step).toBe(370);
  });

  test('and shows the newest step until that place is computed', () => {
    const player = playerAt(1100);
    player.load([growing('generate', 50, 4000), growing('solve', 0, 100)]);
    expect([player.step, player.isWaiting]).toEqual([50, true]);
    player.setPhases([done('generate', 4000), growing('solve', 30, 100)]);
    expect([player.step, player.isWaiting]).toEqual([4030, true]);
    player.setPhases(run(4000, 400));
    expect([player.step, player.isWaiting]).toEqual([4200, false]);
  });

  test('through settings that give no run at all', () => {
    const player = playerAt(1100);
    player.load(run(1000, 0));
    player.load(run(0, 0));
    player.load(run(1000, 200));
    expect(player.step).toBe(1100);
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
    const player = playerAt(place, early);
    for (const step of steps) player.stepBy(step);
    player.setPhases(run(1000, 200));
    expect(player.step).toBe(expected);
  });
});

test('play that ran into a refusal goes on once that is put right, unless the user has paused', () => {
  const directionAfter = (act) => {
    const player = playerAt(300);
    player.play(1);
    player.load(run(0, 0));
    player.tick(1);
    act(player);
    player.load(run(1000, 200));
    return [player.direction, player.step];
  };
  expect([directionAfter(() => {}), directionAfter((player) => player.pause())]).toEqual([
    [1, 300],
    [0, 300],
  ]);
});

import { expect, test } from 'vitest';
import { readMaze } from '../../src/index.ts';
import { parseCommand } from '../../src/mouse/commands.ts';
import { courseOf } from '../../src/mouse/course.ts';
import { Simulator } from '../../src/mouse/simulator.ts';
import { SMALL_COURSE } from '../support/mice.ts';

function mouse() {
  const simulator = new Simulator(courseOf(readMaze(SMALL_COURSE).maze));
  const say = (lines) =>
    lines
      .split(', ')
      .map((line) => simulator.answer(parseCommand(line)).reply)
      .join(' ');
  const stats = (of) =>
    say(['distance', 'turns', 'effective-distance'].map((name) => `getStat ${of}-${name}`).join(', '));
  return { simulator, say, stats };
}

const TO_GOAL = 'moveForward 2, turnRight, moveForward 2';

test('it starts at the bottom left, facing north, and senses in half steps', () => {
  const { say } = mouse();
  expect(say('mazeWidth, mazeHeight, wallLeft, wallFront, wallRight, wallBack')).toBe(
    '5 5 true false true true',
  );
  expect(say('wallFront 8, wallFront 9, wallFront 0, wallLeft -3, wallFront x')).toBe(
    'false true false true false',
  );
  // From a center, every diagonal ends at a post.
  expect(say('wallFrontLeft, wallFrontRight, wallBackLeft, wallBackRight')).toBe('true true true true');
});

test('from the middle of an edge it goes diagonally, but not along the edge', () => {
  const { simulator, say } = mouse();
  say('moveForwardHalf 3');
  expect(say('wallLeft, wallRight, wallFrontRight, wallFrontLeft, wallBackRight')).toBe(
    'true true false true true',
  );
  expect(say('turnRight45, moveForwardHalf, turnRight45, moveForwardHalf')).toBe('ack ack ack ack');
  expect(simulator.pose).toEqual({ x: 3, y: 5, heading: 2 });
});

test('the score is the best run and a tenth of everything', () => {
  const { say, stats } = mouse();
  expect([say('getStat score'), stats('best-run')]).toEqual(['2000', '-1 -1 -1']);
  say(`turnLeft90, turnRight90, ${TO_GOAL}`);
  expect([stats('best-run'), stats('total'), say('getStat score')]).toEqual(['8 1 6', '8 3 6', '7.9']);
  say('turnLeft, turnLeft, moveForward, moveForward, turnLeft, moveForward 2');
  expect([stats('current-run'), stats('total'), say('getStat score')]).toEqual(['8 1 6', '16 6 13', '8.9']);
});

test('only a strictly better run replaces the best', () => {
  const { say, stats } = mouse();
  const home = 'turnLeft, turnLeft, moveForward 2, turnLeft, moveForward 2, turnLeft, turnLeft';
  say(`moveForward, moveForward, turnRight, moveForward 2, ${home}`);
  expect(stats('best-run')).toBe('8 1 7');
  say(`moveForward 2, turnRight45, turnRight45, moveForward 2, ${home}`);
  expect([stats('current-run'), stats('best-run')]).toEqual(['8 2 6', '8 1 7']);
  say(TO_GOAL);
  expect(stats('best-run')).toBe('8 1 6');
});

test('passing through the goal is not stopping in it, but its western edge is', () => {
  const [through, edge] = [mouse(), mouse()];
  expect(through.say('moveForward 2, turnRight, moveForward 3, getStat score')).toBe('ack ack ack 2000');
  edge.say('moveForward 2, turnRight, moveForwardHalf 3');
  expect(edge.stats('best-run')).toBe('7 1 5.5');
});

test('a crash at once changes nothing; a later one is charged the whole request', () => {
  const { simulator, say, stats } = mouse();
  expect(say('moveForward 0, moveForward -1, moveForward 1.5, moveForward 9999999999')).toBe(
    'crash crash crash crash',
  );
  expect(stats('total')).toBe('0 0 0');
  expect([say('moveForward 10'), stats('total'), simulator.pose]).toEqual([
    'crash',
    '20 0 11',
    { x: 1, y: 9, heading: 0 },
  ]);
  expect([say('moveForward'), stats('total'), simulator.score.crashes]).toEqual(['crash', '20 0 11', 6]);
});

test('resets cost 15 once, when the next run begins', () => {
  const { simulator, say, stats } = mouse();
  say('moveForward, turnLeft');
  simulator.isResetPressed = true;
  expect(say('wasReset, ackReset, wasReset, ackReset')).toBe('true ack false ack');
  expect(stats('total')).toBe('2 1 2');
  say(TO_GOAL);
  expect([stats('best-run'), stats('total')]).toEqual(['8 1 21', '10 2 23']);
});

test.each([
  '',
  'hello',
  'constructor',
  'turnLeft now',
  'moveForward 1 2',
  'getStat',
  'getStat speed',
  'setWall 0 0 x',
  'setWall 0 0 ne',
  'setColor 0 0 z',
  'clearText a b',
])('%j is no command', (line) => expect(parseCommand(line)).toBeUndefined());

test('extra spaces are ignored, except in a text, which keeps ten characters', () => {
  expect(parseCommand('  moveForward   3 ')).toEqual({ kind: 'move', halfSteps: 6 });
  expect(parseCommand('setText  1 2  a b cdefghijk').value).toBe(' a b cdefg');
});

test('the goal is one, two or four cells', () => {
  const goalsOf = (width, height) =>
    courseOf(
      readMaze(
        `${'+--'.repeat(width)}+\n${`|${'   '.repeat(width).slice(1)}|\n${'+--'.repeat(width)}+\n`.repeat(height)}`,
      ).maze,
    ).goals;
  expect([goalsOf(3, 3), goalsOf(4, 3), goalsOf(4, 4)]).toEqual([[4], [5, 6], [5, 6, 9, 10]]);
});

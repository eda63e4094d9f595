import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMaze } from '../../src/index.ts';
import { isAction, parseCommand } from '../../src/mouse/commands.ts';
import { courseOf } from '../../src/mouse/course.ts';
import { RecordedRun } from '../../src/mouse/recorded-run.ts';
import { readHeader } from '../../src/mouse/run-file.ts';
import { Simulator } from '../../src/mouse/simulator.ts';
import { Transcript } from '../../src/mouse/transcript.ts';
import { SMALL_COURSE } from '../support/mice.ts';

const maze = courseOf(readMaze(SMALL_COURSE).maze);

function fileOf(lines) {
  const transcript = new Transcript({ name: 'a  mouse', maze });
  for (const line of lines) transcript.hear(parseCommand(line), line);
  transcript.end('exit');
  return transcript.take();
}

function runOf(file) {
  const [first, ...lines] = file.split('\n');
  const run = new RecordedRun(readHeader(first));
  run.read(lines);
  return run;
}

const place = fc
  .tuple(fc.integer({ min: -1, max: 5 }), fc.integer({ min: -1, max: 5 }))
  .map((xy) => xy.join(' '));
const anyLine = fc.oneof(
  fc.constantFrom(
    'moveForward',
    'moveForward 2',
    'moveForwardHalf',
    'turnLeft',
    'turnRight',
    'turnRight45',
    'ackReset',
  ),
  fc.constantFrom('wallFront', 'wallLeft 3', 'wasReset', 'clearAllText', 'clearAllColor'),
  fc
    .tuple(fc.constantFrom('setWall', 'clearWall'), place, fc.constantFrom(...'nesw'))
    .map((words) => words.join(' ')),
  fc.tuple(place, fc.constantFrom(...'kgV')).map(([xy, color]) => `setColor ${xy} ${color}`),
  fc.tuple(place, fc.constantFrom('7', ' a b', '迷宫', '')).map(([xy, text]) => `setText ${xy} ${text}`),
);

/** What is drawn, kept the plainest way: by "kind x y" in half steps. */
function draw(drawn, line) {
  const [, verb, all, kind, x, y, rest = ''] = /^(set|clear)(All)?(\w+) ?(\S*) ?(\S*) ?(.*)/.exec(line) ?? [];
  if (all) for (const key of Object.keys(drawn)) key.startsWith(kind) && delete drawn[key];
  if (!verb || all || Math.min(x, y) < 0 || Math.max(x, y) > 4) return;
  const [dx, dy] = kind === 'Wall' ? { n: [0, 1], e: [1, 0], s: [0, -1], w: [-1, 0] }[rest] : [0, 0];
  const key = `${kind} ${2 * x + 1 + dx} ${2 * y + 1 + dy}`;
  if (verb === 'clear' || rest === '') delete drawn[key];
  else drawn[key] = kind === 'Wall' || rest;
}

function drawnIn(run) {
  const [marksAt, drawn] = [run.marksReader(), {}];
  for (let x = 0; x <= 10; x++)
    for (let y = 0; y <= 10; y++) {
      const { isMarked, color, text } = marksAt({ x, y });
      for (const [kind, value] of Object.entries({ Wall: isMarked, Color: color, Text: text }))
        if (value) drawn[`${kind} ${x} ${y}`] = value;
    }
  return drawn;
}

test('a saved run has the pose, the score and the drawing of every action, in any order of seeking', () => {
  fc.assert(
    fc.property(fc.array(anyLine, { minLength: 30, maxLength: 120 }), (lines) => {
      const [simulator, drawn, expected] = [new Simulator(maze), {}, []];
      for (const line of lines) {
        draw(drawn, line);
        if (!isAction(parseCommand(line))) continue;
        simulator.answer(parseCommand(line));
        expected.push([simulator.pose, simulator.score, { ...drawn }]);
      }
      const run = runOf(fileOf(lines));
      run.replay.seek(run.recording.length);
      expect(drawnIn(run)).toEqual(drawn);
      const actions = [...run.steps.keys()].filter(
        (step) => step > 0 && run.steps[step].event.kind !== 'thought',
      );
      const seen = actions.toReversed().map((step) => {
        run.replay.seek(step);
        return [run.steps[step].pose, run.steps[step].score, drawnIn(run)];
      });
      expect(seen.toReversed()).toEqual(expected);
    }),
  );
});

test('drawing that changes nothing is not kept', () => {
  const redraw = ['clearAllText', 'setText 1 1 7', 'wallLeft', 'wallLeft', 'turnLeft'];
  expect(
    fileOf([...redraw, ...redraw])
      .split('\n')
      .slice(1),
  ).toEqual(['wallLeft', 'setText 1 1 7', 'turnLeft', 'wallLeft', 'turnLeft', '! exit', '']);
});

test('an endless log is cut, and the moves go on', () => {
  const transcript = new Transcript({ name: '', maze });
  for (let i = 0; i < 5000; i++) transcript.log('x'.repeat(5000));
  transcript.hear(parseCommand('turnLeft'), 'turnLeft');
  const file = transcript.take();
  expect([file.length < 4_010_000, file.slice(-15)]).toEqual([true, '~ log\nturnLeft\n']);
});

test('false walls, crashes, resets and the ends of runs are notable', () => {
  const run = runOf(
    fileOf([
      'setWall 0 0 e',
      'turnLeft',
      'moveForward',
      'setWall 0 0 n',
      'ackReset',
      'moveForward 2',
      'turnRight',
      'moveForward 2',
    ]),
  );
  const notable = [];
  for (let step = run.findNotable(0, 1); step; step = run.findNotable(step, 1)) notable.push(step);
  expect(notable).toEqual([3, 4, 5, 8]);
});

test('a damaged file names its fault', () => {
  const file = fileOf(['turnLeft']);
  expect(() => runOf(file.replace('turnLeft', 'turnleft'))).toThrow(
    'Line 2 of this run is no command of a mouse: "turnleft".',
  );
  expect(() => runOf(file.replace(' 1 ', ' 2 '))).toThrow('version 2');
  expect(() => runOf(file.slice(0, 40))).toThrow('The first line of this run');
});

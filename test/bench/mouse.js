import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { generate, writeMaze } from '../../dist/node/index.js';
import { median, SUBJECT_FOLDER } from './shared.js';

const [MAZE, TIMES] = [`${SUBJECT_FOLDER}/course.num`, `${SUBJECT_FOLDER}/seconds`];
const RUNS = 5;

/** It times itself, so that starting up is left out. */
const mouse = (turns, marks) => [
  'python3',
  '-c',
  `import sys, time
began = time.perf_counter()
for turn in range(${turns}):
    for mark in range(${marks}):
        sys.stdout.write(f"setText {mark % 16} {mark // 16} {turn}\\n"); sys.stdout.flush()
    sys.stdout.write("turnLeft\\n"); sys.stdout.flush(); sys.stdin.readline()
open("${TIMES}", "w").write(str(time.perf_counter() - began))`,
];

function ackOnly([program, ...words]) {
  const child = spawn(program, words);
  let rest = '';
  child.stdout.on('data', (piece) => {
    const lines = (rest + piece).split('\n');
    rest = lines.pop();
    for (const line of lines) if (line[0] === 't') child.stdin.write('ack\n');
  });
  return child;
}

const simulated = (command) =>
  spawn('node', ['dist/node/cli/main.js', 'run', MAZE, '--', ...command], { stdio: 'ignore' });

export async function* mouseGroup() {
  writeFileSync(MAZE, writeMaze(generate({ width: 16, height: 16, seed: 'bench' }), 'num'));
  for (const [name, turns, marks] of [
    ['Mouse: 50,000 turns', 50_000, 0],
    ['Mouse: two million texts', 7800, 256],
  ]) {
    const seconds = [[], []];
    for (let round = 0; round < 2 * RUNS; round++) {
      await once([ackOnly, simulated][round % 2](mouse(turns, marks)), 'close');
      seconds[round % 2].push(Number(readFileSync(TIMES, 'utf8')));
    }
    const [peer, ours] = seconds.map((all) => Math.round((turns * (marks + 1)) / median(all)));
    yield [
      `${name}, against ack alone`,
      `${(ours / peer).toFixed(2)} × as fast (${ours} and ${peer} a second)`,
    ];
  }
}

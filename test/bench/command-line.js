// Measures of the built command line, each in a process of its own.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { median } from './shared.js';

const MAIN = 'dist/node/cli/main.js';
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

function millisecondsOf(...words) {
  const start = performance.now();
  spawnSync(process.execPath, words, { stdio: 'ignore' });
  return performance.now() - start;
}

function peakMegabytesOf(...words) {
  const { stderr } = spawnSync(process.execPath, ['--import', REPORT_MEMORY, MAIN, ...words], {
    encoding: 'utf8',
  });
  return (Number(stderr.trim().split('\n').at(-1)) / 1000).toFixed(0);
}

export function* commandLineGroup() {
  const folder = mkdtempSync(join(tmpdir(), 'mazescope-bench-'));
  const [empty, svg, list] = ['empty.js', 'maze.svg', 'list.json'].map((name) => join(folder, name));
  try {
    writeFileSync(empty, '');
    const rounds = Array.from({ length: 21 }, () => [
      millisecondsOf(empty),
      millisecondsOf(MAIN, '--version'),
    ]);
    const [bare, version] = [0, 1].map((i) => median(rounds.map((round) => round[i])));
    yield [
      '--version, against Node on an empty file',
      `${(version / bare).toFixed(2)} × the time (${version.toFixed(0)} ms)`,
    ];

    const thin = '--algorithm aldous-broder --width 4096 --height 1 --difficulty 3 --seed bench'.split(' ');
    yield [
      'Aldous-Broder, 4096 × 1, difficulty 3',
      `${(millisecondsOf(MAIN, 'generate', ...thin) / 1000).toFixed(1)} s`,
    ];

    for (const weave of ['0', '1']) {
      const peak = peakMegabytesOf(
        'generate',
        ...'--width 200 --height 200 --seed bench --weave'.split(' '),
        weave,
        '-o',
        svg,
      );
      yield [
        `An SVG of 200², weave ${weave}`,
        `${(statSync(svg).size / 1e6).toFixed(1)} MB, made in ${peak} MB`,
      ];
      rmSync(svg);
    }

    writeFileSync(list, `[${'0,1,'.repeat(15_000_000)}0]`);
    yield ['Refusing a flat JSON list of 60 MB', `${peakMegabytesOf('solve', list)} MB`];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

// `npm run bench` measures everything; `npm run bench -- astar frames` only the named groups.
import { execFileSync } from 'node:child_process';
import { cpus, totalmem } from 'node:os';
import { build } from 'vite';
import { commandLineGroup } from './command-line.js';
import { gradingGroup } from './features.js';
import { mouseGroup } from './mouse.js';
import { PAGE_GROUPS } from './page.js';
import { median, SLOW_AT, SUBJECT_FOLDER } from './shared.js';

/** Each case has a process of its own, so that none is helped or hurt by what ran before. */
function inFreshProcess(...words) {
  return JSON.parse(
    execFileSync('node', ['--expose-gc', 'test/bench/engine.js', ...words], { encoding: 'utf8' }),
  );
}

const ms = (value) => `${value.toFixed(0)} ms`;

const ENGINE_GROUPS = {
  *astar() {
    for (const [ground, name] of [
      ['corridors', 'in corridors'],
      ['open', 'on open ground'],
    ]) {
      const { peer, solving, recording } = inFreshProcess('astar', ground);
      yield [
        `A* on 1001² blocks ${name}, against pathfinding`,
        `${(peer / solving).toFixed(1)} × as fast (${ms(solving)}, ${ms(peer)})`,
      ];
      yield ['The same while recording', `${(peer / recording).toFixed(1)} × as fast (${ms(recording)})`];
    }
  },
  *generate() {
    const { peer, eller, regionMerge } = inFreshProcess('generate');
    yield [
      'Eller 1000², against rot-js',
      `${(peer / eller).toFixed(2)} × as fast (${ms(eller)}, ${ms(peer)})`,
    ];
    yield [
      'Region merge 1000², against the same',
      `${(regionMerge / peer).toFixed(1)} × the time (${ms(regionMerge)})`,
    ];
  },
  *shapes() {
    for (const id of inFreshProcess('all')) {
      for (const cells of [1000, SLOW_AT[id] ?? 250_000]) {
        const times = Object.entries(inFreshProcess('shapes', id, cells));
        yield [
          `${id}, ${cells} cells`,
          times.map(([name, time]) => `${name} ${Number(time.toPrecision(2))}`).join(', '),
        ];
      }
    }
  },
  *flood() {
    const [small, large] = inFreshProcess('flood');
    const work = `${(large.examined / small.examined).toFixed(0)} × the cells looked at`;
    yield [
      'Flood fill, 80² to 256²',
      `${(large.ms / small.ms).toFixed(0)} × the time for ${work} (${ms(large.ms)})`,
    ];
  },
  *traces() {
    for (const id of inFreshProcess('near-linear')) {
      const { bytes, isWhole } = inFreshProcess('trace', id);
      yield [
        `Trace of ${id} at 1000²`,
        `${(bytes / 1e6).toFixed(1)} bytes a cell${isWhole ? '' : ', cut short'}`,
      ];
    }
  },
  *scaling() {
    for (const words of [...inFreshProcess('near-linear').map((id) => [id]), ['bidirectional', 'open']]) {
      const [small, large] = inFreshProcess('scaling', ...words);
      const ratios = `${(median(large.times) / median(small.times)).toFixed(1)} × the time, ${(large.bytes / small.bytes).toFixed(1)} × the memory`;
      yield [
        `${words.join(', goal ')}, 316² to 1000²`,
        `${ratios} (${ms(median(large.times))}, ${(large.bytes / 1e6).toFixed(1)} MB)`,
      ];
    }
  },
};

const groups = {
  ...ENGINE_GROUPS,
  commands: commandLineGroup,
  mouse: mouseGroup,
  grading: gradingGroup,
  ...PAGE_GROUPS,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(groups);
const unknown = wanted.find((name) => !Object.hasOwn(groups, name));
if (unknown) {
  console.error(`There is no group "${unknown}". The groups are ${Object.keys(groups).join(', ')}.`);
  process.exit(2);
}

await build({
  configFile: false,
  logLevel: 'warn',
  build: { ssr: 'test/bench/subject.ts', outDir: SUBJECT_FOLDER },
});
console.log(
  `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`,
);
for (const name of wanted) {
  for await (const [measure, result] of groups[name]()) console.log(`${measure.padEnd(56)} ${result}`);
}

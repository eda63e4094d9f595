// One case per process; it prints its statistics as JSON.
import { strict as assert } from 'node:assert';
import { pathToFileURL } from 'node:url';
import PF from 'pathfinding';
import ROT from 'rot-js';
import { median, SLOW_AT, SUBJECT_FOLDER } from './shared.js';

const subject = await import(pathToFileURL(`${SUBJECT_FOLDER}/subject.js`));
const { asBlocks, generate, generationSteps, generators, record, rulesOf, solve, solverSteps, solvers } =
  subject;
const { ALGORITHMS, buffersOf, JobQueue, RECIPE_OPTIONS, readOptions } = subject;

/** No collection is forced first: that throws away compiled code, and would time every run cold. */
function time(run) {
  const start = performance.now();
  run();
  return performance.now() - start;
}

/** The contenders take turns, so that a slow moment of the machine hits all alike. Each returns what to time. */
function contest(contenders, rounds, warmUps = 2) {
  const results = Array.from({ length: warmUps + rounds }, () =>
    Object.values(contenders).map((prepare) => time(prepare())),
  );
  return Object.fromEntries(
    Object.keys(contenders).map((name, i) => [name, median(results.slice(warmUps).map((round) => round[i]))]),
  );
}

function liveBytes() {
  // Twice, because array buffers are freed one collection late.
  gc();
  gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** A function of its own, so that nothing of the run stays alive in the caller's frame. */
function walk(makeSteps, onStep = () => {}) {
  let step = 0;
  for (const _ of makeSteps()) onStep(++step);
  return step;
}

/** The most that is alive at eight moments of a run. */
function peakBytes(makeSteps) {
  const stride = Math.ceil(walk(makeSteps) / 8);
  const before = liveBytes();
  let peak = 0;
  walk(makeSteps, (step) => {
    if (step % stride === 0) peak = Math.max(peak, liveBytes() - before);
  });
  return peak;
}

/** With its goal walled in, so that a solver's work is the whole maze at either size and not a matter of luck. */
function sealedMaze(side, id) {
  const needsBlocks = id === 'jump-point';
  const walls = generate({
    algorithm: 'kruskal',
    width: needsBlocks ? side / 2 : side,
    height: needsBlocks ? side / 2 : side,
    seed: 'bench',
  });
  const goal = walls.cells().findLast((cell) => walls.passages(cell).length === 1);
  walls.addWall(goal, walls.passages(goal)[0]);
  walls.goals = [goal];
  return needsBlocks ? asBlocks(walls) : walls;
}

/** 1001² blocks of floor, with four walls that each leave a gap at one end, so that the route must wind. */
function openGround() {
  const maze = asBlocks(generate({ width: 500, height: 500, seed: 'bench' }));
  for (let cell = 0; cell < maze.cellCount; cell++) {
    const [x, y] = [cell % 1001, Math.floor(cell / 1001)];
    maze.ground[cell] = Number(x % 200 === 0 && x % 1000 !== 0 && (x % 400 === 0 ? y > 200 : y < 800));
  }
  return maze;
}

const CASES = {
  astar(ground) {
    const maze =
      ground === 'open' ? openGround() : asBlocks(generate({ width: 500, height: 500, seed: 'bench' }));
    const { width, height, start, goals } = maze;
    const grid = new PF.Grid(
      Array.from({ length: height }, (_, y) => Array.from(maze.ground.subarray(y * width, (y + 1) * width))),
    );
    const ends = [start, goals[0]].flatMap((cell) => [cell % width, Math.floor(cell / width)]);
    const moves = new PF.AStarFinder().findPath(...ends, grid.clone()).length - 1;
    const job = { kind: 'solve', maze: maze.toData(), solver: 'astar', rules: rulesOf(maze) };
    const contenders = {
      peer() {
        const fresh = grid.clone();
        return () => new PF.AStarFinder().findPath(...ends, fresh);
      },
      solving: () => () => assert.equal(solve(maze, { algorithm: 'astar' }).cost, moves),
      recording: () => () => assert.equal([...record(job)].at(-1).verdict.moves, moves),
    };
    return contest(contenders, 9);
  },

  generate() {
    const ours = (algorithm) => () => () => generate({ algorithm, width: 1000, height: 1000, seed: 'bench' });
    const peer = () => {
      ROT.RNG.setSeed(1);
      const blocks = new Uint8Array(2001 * 2001);
      const put = (x, y, value) => {
        blocks[y * 2001 + x] = value;
      };
      return () => new ROT.Map.EllerMaze(2001, 2001).create(put);
    };
    return contest({ peer, eller: ours('eller'), regionMerge: ours('region-merge') }, 5);
  },

  /** A whole run at 1000², under the page's memory limit. */
  trace(id) {
    const isSolver = solvers.some((solver) => solver.id === id);
    const maze = isSolver && sealedMaze(1000, id);
    const recipe = readOptions(RECIPE_OPTIONS, {
      algorithm: isSolver ? undefined : id,
      width: 1000,
      height: 1000,
      seed: 'bench',
    });
    const queue = new JobQueue();
    queue.add(
      1,
      subject.record(
        isSolver
          ? { kind: 'solve', maze: maze.toData(), solver: id, rules: rulesOf(maze) }
          : { kind: 'generate', recipe },
      ),
    );
    const reports = [];
    while (!queue.isIdle) reports.push(...queue.work(() => true).reports);
    const buffers = reports.flatMap(({ chunk }) => (chunk ? buffersOf(chunk) : []));
    return {
      bytes: buffers.reduce((sum, { byteLength }) => sum + byteLength, 0),
      isWhole: reports.at(-1).kind !== 'failed',
    };
  },

  /** Milliseconds on each shape that it works on, and on squares with each dial at each of its ends. */
  shapes(id, cells) {
    const { shapes, spaces } = [...generators, ...solvers].find((entry) => entry.id === id);
    const isSolver = solvers.some((solver) => solver.id === id);
    const side = Math.round(Math.sqrt(cells));
    const heights = { polar: side / 1.75, cube: side / Math.sqrt(6), sphere: side / Math.sqrt(6) };
    const timeOn = (shape, dials, space) => {
      const height = Math.floor((heights[shape] ?? side) / (space?.floors ?? 1));
      const size = { shape, width: side, height, seed: 'bench', ...space };
      const maze =
        isSolver && generate({ ...size, algorithm: id === 'jump-point' ? 'caves' : 'kruskal', loops: 0.1 });
      const options = { algorithm: id, ...(!isSolver && size), ...dials };
      const run = () => (isSolver ? solve(maze, options) : generate(options));
      return contest({ ms: () => run }, ...(cells < 1e4 ? [15, 15] : [3, 1])).ms;
    };
    const ends = Object.entries(ALGORITHMS[id].dials).flatMap(([name, dial]) =>
      (dial.choices ?? [dial.min, dial.max])
        .filter((value) => value !== dial.fallback)
        .map((value) => [name, value]),
    );
    return Object.fromEntries([
      ...shapes.map((shape) => [shape, timeOn(shape)]),
      ...Object.entries(spaces ? { floors: { floors: 4 }, torus: { wrap: 'torus' } } : {}).map(
        ([name, space]) => [name, timeOn('square', {}, space)],
      ),
      ...ends.map(([name, value]) => [`${name}=${value}`, timeOn('square', { [name]: value })]),
    ]);
  },

  all: () => [...generators, ...solvers].map(({ id }) => id),

  /** Flood fill's work is the cells that it numbers again, which grow faster than the maze. */
  flood: () =>
    [80, 256].map((side) => {
      const mazes = [1, 2, 3, 4, 5].map((seed) => generate({ width: side, height: side, seed }));
      const run = () =>
        mazes.reduce((sum, maze) => sum + solve(maze, { algorithm: 'flood-fill' }).examined, 0);
      return { ms: contest({ ms: () => run }, 3, 1).ms / mazes.length, examined: run() };
    }),

  'near-linear': () => [...generators, ...solvers].map(({ id }) => id).filter((id) => !(id in SLOW_AT)),

  /** `goal` is 'open' for a search that a walled-in goal would end at once. */
  scaling(id, goal) {
    const isSolver = solvers.some((solver) => solver.id === id);
    const sizes = [316, 1000].map((side) => {
      const maze =
        goal === 'open'
          ? generate({ algorithm: 'kruskal', width: side, height: side, seed: 'bench', loops: 1 })
          : isSolver && sealedMaze(side, id);
      const recipe = (seed) => ({ algorithm: id, width: side, height: side, seed });
      return {
        run: (seed) => (isSolver ? solve(maze, { algorithm: id }) : generate(recipe(seed))),
        steps: () => (isSolver ? solverSteps(maze, { algorithm: id }) : generationSteps(recipe(0))),
      };
    });
    for (let seed = 0; seed < 3; seed++) sizes[0].run(seed);
    const rounds = [1, 2, 3].map((seed) => sizes.map(({ run }) => time(() => run(seed))));
    // The small case holds so little that a single reading can be off by half.
    const bytes = [median([1, 2, 3, 4, 5].map(() => peakBytes(sizes[0].steps))), peakBytes(sizes[1].steps)];
    return sizes.map((_, i) => ({ times: rounds.map((round) => round[i]), bytes: bytes[i] }));
  },
};

const [name, ...rest] = process.argv.slice(2);
console.log(JSON.stringify(CASES[name](...rest)));

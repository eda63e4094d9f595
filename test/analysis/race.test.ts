import fc from 'fast-check';
import { expect, test } from 'vitest';
import { recipeOf } from '../../src/algorithms/recipe.ts';
import { measure } from '../../src/analysis/measures.ts';
import { placeInRace, racePhase, stepOnClock } from '../../src/analysis/race.ts';
import { runSurvey } from '../../src/analysis/survey.ts';
import { PRESETS, RUNNERS_OPTION, runnersOf } from '../../src/app/document/races.ts';
import { DEFAULTS } from '../../src/app/document/settings.ts';
import { quantile } from '../../src/app/modes/compare/spread-plot.tsx';
import { surveyCsv } from '../../src/app/modes/compare/survey-csv.ts';
import { generate, readMaze, solve } from '../../src/index.ts';
import { inWords } from '../../src/messages/wording.ts';
import { anyRecipe, blocks, passageCount } from '../support/mazes.ts';
import { recordSolver } from '../support/record.ts';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function survey(changes, seeds) {
  const settings = { ...DEFAULTS, ...changes };
  return [
    ...runSurvey({
      runners: runnersOf(settings),
      recipe: recipeOf(settings),
      diagonal: settings.diagonal,
      seeds,
    }),
  ];
}

test('on the clock, every runner has looked at the same number of cells, however many events it yields', () => {
  const maze = generate({ loops: 0.8, seed: 'lantern' });
  const runners = ['crossroads', 'bfs', 'wall-follower'].map((id) => recordSolver(maze, id));
  const steps = runners.map((runner) => stepOnClock(runner, 60));
  expect(runners.map(({ replay }, i) => replay.trace.totals(steps[i]).lookedAt)).toEqual([60, 60, 60]);
  expect(new Set(steps).size).toBe(3);
  const { length } = racePhase(runners);
  expect(runners.map((runner) => stepOnClock(runner, length))).toEqual(
    runners.map((runner) => runner.length),
  );
});

test('places go by work, equals share one, and a runner that gives up has none', () => {
  const maze = blocks('S.... ..... ..G.. ..... .....');
  const runners = ['bfs', 'greedy', 'greedy', 'wall-follower'].map((id) => recordSolver(maze, id));
  const placesAt = (clock) => runners.map((runner) => placeInRace(runner, runners, clock));
  expect(placesAt(5)).toEqual([undefined, 1, 1, undefined]);
  expect(placesAt(racePhase(runners).length)).toEqual([3, 1, 1, undefined]);
});

test('a small maze is measured as one would by hand', () => {
  const { maze } = readMaze(`
+--+--+--+--+
|S          |
+--+  +--+  +
|  |        |
+  +  +--+--+
|         G |
+--+--+--+--+`);
  expect(measure(maze)).toEqual({
    cells: 12,
    deadEnds: 3,
    junctions: 3,
    loops: 1,
    route: { moves: 5, turns: 2, decisions: 3, effort: expect.any(Number), difficulty: expect.any(Number) },
    corridors: new Map([
      [1, 3],
      [2, 2],
      [5, 1],
    ]),
  });
});

test('the measures of any maze add up', () => {
  fc.assert(
    fc.property(anyRecipe, (recipe) => {
      fc.pre(recipe.algorithm !== 'caves');
      const maze = generate(recipe);
      const { cells, loops, route, corridors, deadEnds, junctions } = measure(maze);
      expect(loops).toBe(passageCount(maze) - cells + 1);
      expect(route.moves).toBe(solve(maze, { algorithm: 'bfs' }).path.length - 1);
      const corridorMoves = [...corridors].reduce((sum, [length, count]) => sum + length * count, 0);
      if (deadEnds + junctions > 0) expect(corridorMoves).toBe(passageCount(maze));
    }),
  );
});

test('a survey of generators agrees with the published textures', () => {
  const samples = survey({ compare: 'backtracker,sidewinder,kruskal', width: 100, height: 100 }, 8);
  const deadEnds = [0, 1, 2].map((runner) =>
    mean(samples.map(({ statistics }) => statistics[runner].deadEnds)),
  );
  expect(deadEnds).toEqual([10.0, 27.7, 30.5].map((published) => expect.closeTo(published, 0)));
});

test('a survey of solvers gives the library’s statistics for each seed', () => {
  for (const { seed, statistics } of survey({ compare: 'crossroads,astar', loops: 0.5, costs: 0.5 }, 3)) {
    const [walked, best] = ['crossroads', 'astar'].map((algorithm) =>
      solve(generate({ seed, loops: 0.5, costs: 0.5 }), { algorithm }),
    );
    const excess = expect.closeTo(100 * (walked.cost / best.cost - 1));
    expect(statistics[0]).toMatchObject({
      moves: walked.path.length - 1,
      cost: walked.cost,
      lookedAt: walked.examined,
      excess,
    });
  }
});

test('each ready-made race shows what its sentence says, on most seeds', () => {
  const share = (name, holds) =>
    mean(survey(PRESETS[name], 20).map(({ statistics }) => Number(holds(statistics))));
  const first = (statistics) => statistics.toSorted((a, b) => a.lookedAt - b.lookedAt)[0];
  expect(share('loops', (statistics) => first(statistics).excess > 0)).toBeGreaterThan(0.8);
  expect(share('perfect', (statistics) => new Set(statistics.map(({ moves }) => moves)).size === 1)).toBe(1);
  expect(
    share('terrain', ([bfs, ...others]) => bfs.excess > 0 && others.every(({ excess }) => excess === 0)),
  ).toBeGreaterThan(0.8);
  expect(
    share(
      'leaps',
      ([astar, jumps]) => jumps.lookedAt > astar.lookedAt && jumps.largestList < astar.largestList,
    ),
  ).toBeGreaterThan(0.8);
  expect(
    share('center', ([hand, chalk, mouse]) => !hand.moves && chalk.moves > 0 && mouse.moves > 0),
  ).toBeGreaterThan(0.8);
  expect(
    share('weights', (runs) => runs[0].lookedAt > runs[1].lookedAt && runs[1].lookedAt > runs[3].lookedAt),
  ).toBeGreaterThan(0.8);
  expect(share('weights', ([none, whole]) => none.excess + whole.excess === 0)).toBe(1);
  expect(share('unbiased', ([wilson, wanderer]) => wilson.lookedAt < wanderer.lookedAt)).toBeGreaterThan(0.8);
});

test('a survey tells giving up from having no route, and from not running at all', () => {
  const [{ endings }] = survey({ ...PRESETS.center, compare: 'wall-follower,jump-point,bfs' }, 1);
  expect(endings).toEqual(['gave-up', 'cannot-run', 'solved']);
});

test('the CSV keeps a seed as text, and leaves missing statistics empty', () => {
  const samples = [
    {
      seed: '=1+"1", é',
      statistics: [{ moves: 3, cost: 1 + Math.SQRT2 }, {}],
      endings: ['solved', 'gave-up'],
    },
  ];
  expect(surveyCsv(['bfs', 'dfs:order=goal'], ['moves', 'cost'], samples)).toBe(
    '\uFEFFseed,algorithm,moves,cost,outcome\r\n"\'=1+""1"", é",bfs,3,2.414,solved\r\n"\'=1+""1"", é",dfs:order=goal,,,gave-up\r\n',
  );
});

test('quartiles lie between the values', () => {
  expect([0, 0.25, 0.5, 1].map((share) => quantile([1, 2, 4, 8], share))).toEqual([1, 1.75, 3, 8]);
});

test('a runner may have dials of its own, but only its algorithm’s', () => {
  expect(RUNNERS_OPTION.parse('astar, astar:weight=2.50:ties=far')).toBe('astar,astar:weight=2.5:ties=far');
  for (const race of [
    'astar,bfs:weight=2',
    'astar,astar:weight=9',
    'astar,astar:weight',
    'astar,prim',
    'astar',
    'astar,,bfs',
    'astar,constructor',
  ])
    expect(RUNNERS_OPTION.parse(race), race).toBeUndefined();
});

test('a bad dial in a race is named', () => {
  const complaint = (race) => inWords(RUNNERS_OPTION.complaint('compare', race, race));
  expect(complaint('astar,astar:weight=99')).toBe('weight must be a number from 0 to 5; got "99".');
  expect(complaint('astar,bfs:weight=2')).toBe('bfs has no dial "weight".');
});

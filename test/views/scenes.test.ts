import { describe, expect, test } from 'vitest';
import { generate, generators, solvers } from '../../src/index.ts';
import { FRESHEST, FRESHNESS, MARK, Mark, TINT } from '../../src/timeline/board/look.ts';
import { Tones } from '../../src/views/colors/tones.ts';
import { FLOOD_SECONDS } from '../../src/views/scene/flood.ts';
import { Presenter } from '../../src/views/scene/presenter.ts';
import { blocks } from '../support/mazes.ts';
import { DARK } from '../support/palettes.ts';
import { recordGenerator, recordSolver } from '../support/record.ts';

const PAUSED = { seconds: 0, stepsPerSecond: 0, glides: false, isScrubbing: false };
const PLAYING = { seconds: 1 / 60, stepsPerSecond: 300, glides: true, isScrubbing: false };
const RECIPE = { width: 12, height: 8, seed: 'a' };
const maze = generate(RECIPE);
const cells = [...Array(maze.cellCount).keys()];
const presenting = (recording) => new Presenter(recording, recording.replay);

const RUNS = [
  ...generators.map(({ id }) => [id, () => recordGenerator({ ...RECIPE, algorithm: id })]),
  ...solvers.map(({ id }) => [
    id,
    () => recordSolver(id === 'jump-point' ? generate({ ...RECIPE, algorithm: 'caves' }) : maze, id),
  ]),
];

test.each(RUNS)('paused, %s shows what can come next, and the next step is among that', (_, run) => {
  const presenter = presenting(run());
  const { length } = presenter.recording;
  for (let step = 0; step < length; step++) {
    presenter.goTo(step, PAUSED);
    const { choice, cells: worked = [] } = presenter.scene().ahead;
    const possible = choice?.candidates.filter(({ chance }) => chance > 0) ?? [];
    presenter.goTo(step + 1, PAUSED);
    const { cell, from } = presenter.replay.record;
    if (choice) expect(possible, `step ${step}`).toContain(choice.candidates[choice.taken]);
    if (choice && !choice.of)
      expect([cell, from], `step ${step}`).toContain(choice.candidates[choice.taken].cell);
    expect(possible.length + worked.length, `step ${step}`).toBeGreaterThan(0);
  }
  expect(presenter.scene().ahead).toBeUndefined();
});

test('a run at speed does not look ahead', () => {
  const presenter = presenting(recordSolver(maze, 'bfs'));
  presenter.goTo(20, PLAYING);
  expect(presenter.scene()).toMatchObject({ ahead: undefined, pace: 'fast' });
});

test('an abandoned cell is freshest as it is left, and only fades from then on', () => {
  const { replay, length } = recordSolver(maze, 'crossroads');
  const ages = cells.map(() => []);
  for (let step = 0; step < length; step++) {
    replay.seek(step);
    for (const cell of cells)
      if (replay.board.get(cell, MARK) === Mark.abandoned) ages[cell].push(replay.board.get(cell, FRESHNESS));
  }
  const abandoned = ages.filter((each) => each.length > 0);
  for (const each of abandoned) expect(each).toEqual(each.toSorted((a, b) => b - a));
  expect(Math.min(...abandoned.map(([first]) => first))).toBeGreaterThan(FRESHEST * 0.7);
  expect(Math.min(...abandoned.flat())).toBeLessThan(FRESHEST * 0.3);
});

test('at speed the regions’ colors lag as they flow, and a pause shows the true ones', () => {
  const [flowing, jumping] = [0, 1].map(() => presenting(recordGenerator(RECIPE)));
  const tints = ({ replay }) => cells.map((cell) => replay.board.get(cell, TINT));
  let lagged = 0;
  for (let step = 0; step <= 270; step += 5) {
    flowing.goTo(step, PLAYING);
    jumping.goTo(step, PAUSED);
    if (String(tints(flowing)) !== String(tints(jumping))) lagged++;
  }
  expect(lagged).toBeGreaterThan(10);
  flowing.goTo(270, { ...PAUSED, glides: true });
  expect(tints(flowing)).toEqual(tints(jumping));
});

describe('the flood', () => {
  const colorsOf = ({ board, lighting }) =>
    cells.map((cell) => new Tones(DARK, lighting).colorOf(board.looks[cell]));
  const frame = (presenter, pacing) => {
    presenter.goTo(presenter.recording.length, pacing);
    presenter.showDistance(false, true, pacing);
    return presenter.scene();
  };

  test('spreads from the start once play reaches the end, and then rests', () => {
    const presenter = presenting(recordSolver(maze, 'crossroads'));
    const reached = [];
    let frames = 0;
    do {
      const colors = colorsOf(frame(presenter, PLAYING));
      for (const cell of cells) if (DARK.heat.includes(colors[cell])) reached[cell] ??= frames;
    } while (presenter.isBusy && ++frames < 1000);
    expect(frames / 60).toBeLessThan(FLOOD_SECONDS + 1);
    expect(Object.keys(reached)).toHaveLength(maze.cellCount);
    const order = [maze.start];
    for (const cell of order) order.push(...maze.passages(cell).filter((next) => !order.includes(next)));
    expect(order.map((cell) => reached[cell])).toEqual(reached.toSorted((a, b) => a - b));
    expect(reached[order.at(-1)] - reached[maze.start]).toBeGreaterThan(60);
  });

  test('is whole at once after a jump, and leaves dim what a search never looked at', () => {
    const presenter = presenting(recordSolver(maze, 'greedy'));
    const scene = frame(presenter, PAUSED);
    const isSeen = cells.map((cell) => scene.board.get(cell, MARK) !== Mark.none);
    expect(isSeen).toContain(false);
    expect(colorsOf(scene).map((color) => DARK.heat.includes(color))).toEqual(isSeen);
  });

  test('does not come where there is no route', () => {
    const presenter = presenting(recordSolver(blocks('S#. .#. .#G'), 'bfs'));
    expect(frame(presenter, PAUSED).lighting.flood).toBeUndefined();
  });
});

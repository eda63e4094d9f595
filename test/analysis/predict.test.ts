import { expect, test } from 'vitest';
import { answerAt, questionAt } from '../../src/analysis/predict/question.ts';
import { nextQuestions, spreadQuestions } from '../../src/analysis/predict/quiz.ts';
import { generate, generators, solvers } from '../../src/index.ts';
import { blocks } from '../support/mazes.ts';
import { recordGenerator, recordSolver } from '../support/record.ts';

const SIZE = { width: 16, height: 12, seed: 'quiz' };
const mazeFor = (solver) =>
  generate(
    solver === 'jump-point'
      ? { ...SIZE, width: 50, height: 40, algorithm: 'caves' }
      : { ...SIZE, loops: 0.3 },
  );
const RUNS = [
  ...generators
    .filter(({ id }) => id !== 'caves')
    .map(({ id }) => [id, () => recordGenerator({ ...SIZE, algorithm: id })]),
  ...solvers.map(({ id }) => [id, () => recordSolver(mazeFor(id), id)]),
];

test.each(RUNS)(
  '%s has ten questions, the same each time, and what it does is always a right answer',
  (_, record) => {
    const { replay } = record();
    const questions = spreadQuestions(replay, 10);
    expect(new Set(questions.map(({ step }) => step)).size).toBe(10);
    replay.seek(replay.trace.length >> 1);
    expect(spreadQuestions(replay, 10)).toEqual(questions);
    for (const { answers, choice, taken, asks } of questions) {
      const { cell, from } = choice.candidates[choice.taken];
      const right = answers.filter(({ whyWrong }) => !whyWrong);
      expect([answers.length <= 5, right.length > 0, right.length < answers.length]).toEqual([
        true,
        true,
        true,
      ]);
      const canGo = choice.candidates.some(({ outcome }) => outcome === 'open');
      if (asks === 'wall') expect(right[0].outcome).toBe(canGo ? 'open' : 'keep');
      // Eller's tosses may all fall tails, and then no wall goes.
      else if (choice.of !== 'walls' || from !== undefined)
        expect(right).toContainEqual(choice.of === 'walls' ? { cell, from } : { cell: taken });
    }
  },
);

test('a tie is right whichever way it is broken, and a higher number is named beside the lowest', () => {
  const { replay } = recordSolver(blocks('..... ..S.. ..... ....G'), 'astar');
  const [question] = nextQuestions(replay, 0, 1);
  const at = (x, y) => answerAt(replay, question, replay.maze.grid.cellAt(x, y)).whyWrong;
  expect([at(3, 1), at(2, 2)]).toEqual([undefined, undefined]);
  expect([at(1, 1), at(2, 1), at(0, 3)]).toEqual([
    { kind: 'number', name: 'f', value: 6, best: 4 },
    { kind: 'fill', fill: 'visited' },
    { kind: 'noCandidate' },
  ]);
});

test('where the walker’s order is only a habit, every untried way is right', () => {
  const { replay } = recordSolver(blocks('#.# #S. #.# #G#'), 'crossroads');
  const { asks, answers } = nextQuestions(replay, 0, 1)[0];
  expect([asks, answers.map(({ cell, whyWrong }) => `${cell} ${whyWrong?.kind}`)]).toEqual([
    'could',
    ['1 undefined', '2 notBeside', '3 walledOff', '5 undefined', '7 undefined'],
  ]);
});

test('Kruskal’s questions have both answers', () => {
  const questions = spreadQuestions(recordGenerator({ ...SIZE, algorithm: 'kruskal' }).replay, 10);
  expect(new Set(questions.map(({ answers }) => answers[0].whyWrong?.kind))).toEqual(
    new Set([undefined, 'closesLoop']),
  );
});

test('a step without a real choice has no question', () => {
  const { replay } = recordSolver(blocks('S..G'), 'bfs');
  expect([1, 2, 3, 4].map((step) => questionAt(replay, step))).toEqual(Array(4).fill(undefined));
  expect(spreadQuestions(recordGenerator({ ...SIZE, algorithm: 'caves' }).replay, 10)).toEqual([]);
});

const wrongIn = ({ answers }) =>
  answers.flatMap(({ from, cell, whyWrong }) => (whyWrong ? `${from}|${cell} ${whyWrong.kind}` : []));

test('a coin that has not been tossed rules nothing out', () => {
  // A square chamber can be cut either way, and a run can go on or open upward.
  const [cut] = nextQuestions(
    recordGenerator({ algorithm: 'division', width: 4, height: 4, seed: 'a' }).replay,
    0,
    1,
  );
  expect(new Set(cut.choice.candidates.map(({ from, cell }) => cell - from))).toEqual(new Set([1, 4]));
  expect(wrongIn(cut).filter((wrong) => !wrong.endsWith('laterInCut'))).toEqual([]);

  const [toss] = nextQuestions(
    recordGenerator({ algorithm: 'sidewinder', width: 4, height: 4, seed: 'a' }).replay,
    0,
    1,
  );
  expect(toss.choice.candidates.map(({ from, cell, chance }) => `${from}|${cell} ${chance}`)).toEqual([
    '4|5 0.5',
    '4|0 0.5',
  ]);
});

test('Trémaux rules out a passage for its chalk, and the walker’s own cell for being that', () => {
  const { replay } = recordSolver(blocks('#S# ... #G#'), 'tremaux');
  const [question] = nextQuestions(replay, 0, 1);
  expect([question.asks, question.pivot]).toEqual(['way', 4]);
  expect([1, 4, 5, 7, 0].map((cell) => answerAt(replay, question, cell).whyWrong?.kind)).toEqual([
    'chalked',
    'isHere',
    undefined,
    'rank',
    'notBeside',
  ]);
});

test('a walker’s route is no reason against returning to a cell', () => {
  const { replay, length } = recordSolver(blocks('G..S## #.#.## ##...# ###.##'), 'crossroads');
  const question = Array.from({ length }, (_, step) => questionAt(replay, step + 1)).find(
    (each) => each?.asks === 'return',
  );
  expect(answerAt(replay, question, 9).whyWrong).toEqual({ kind: 'noCandidate' });
});

test('a growing tree that may take any active cell is asked about those, whether it then grows or retires', () => {
  const { replay } = recordGenerator({ ...SIZE, algorithm: 'growing-tree', grow: 'middle' });
  for (const { step, answers } of spreadQuestions(replay, 10)) {
    const areActive = replay.at(step - 1, ({ moment }) => answers.map(({ cell }) => moment.active.has(cell)));
    expect(answers.map(({ whyWrong }) => !whyWrong)).toEqual(areActive);
  }
});

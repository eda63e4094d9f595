import { expect, test } from 'vitest';
import { COUNTERS } from '../../src/app/explainer/counters.ts';
import { entriesOf } from '../../src/app/explainer/list-entries.ts';
import { sentenceFor, textOf } from '../../src/app/explainer/sentence.ts';
import { Presenter } from '../../src/app/presenter.ts';
import { english } from '../../src/app/text/en/index.ts';
import { chinese } from '../../src/app/text/zh/index.ts';
import { generate, generators, solvers } from '../../src/index.ts';
import { blocks } from '../support/mazes.ts';
import { recordGenerator, recordSolver } from '../support/record.ts';

/** Each line of pseudocode that has a sentence is reached, and each step has a proper sentence. */
function expectExplained(recordings) {
  const { code } = textOf(recordings[0].job);
  const linesRun = new Set();
  for (const recording of recordings) {
    const { track } = recording;
    const presenter = new Presenter(recording, track);
    for (let step = 0; step <= recording.length; step++) {
      track.seek(step);
      if (track.record?.line >= 0) linesRun.add(track.record.line);
      expect(sentenceFor(presenter).filter(Boolean).join(' ')).toMatch(/^(?!.*(undefined|NaN))[A-Z(].*\.$/);
      expect(track.display.counters.every((name) => COUNTERS[name](track.totals, track) >= 0)).toBe(true);
    }
  }
  const linesWithSentences = code.flatMap((line, index) => (typeof line === 'string' ? [] : [index]));
  expect([...linesRun].sort()).toEqual(linesWithSentences);
}

test.each(generators)('$id is explained at every step', ({ id }) => {
  expectExplained(
    ['a', 'b', 'c'].map((seed) => recordGenerator({ algorithm: id, width: 14, height: 8, seed, loops: 0.5 })),
  );
});

test.each(solvers)('$id is explained at every step', ({ id }) => {
  const mazes = [
    blocks('....... ..S.#.. ....#.# .####.G .......'),
    generate({ algorithm: 'caves', width: 20, height: 14 }),
  ];
  expectExplained([...mazes, blocks('.#G S#. ... .#.')].map((maze) => recordSolver(maze, id)));
});

test.each(['dfs', 'bfs', 'dijkstra', 'astar', 'greedy'])(
  'the list of %s has on top the cell that it takes next',
  (id) => {
    const recording = recordSolver(generate({ width: 16, height: 12, loops: 1, costs: 0.5 }), id);
    const { track } = recording;
    const presenter = new Presenter(recording, track);
    for (let step = 1; step < recording.length; step++) {
      track.seek(step);
      const next = track.trace.record(step + 1);
      if (next.type === 'visit')
        expect(entriesOf(presenter, track.display.lists[0]).at(0).cell).toBe(next.cell);
    }
  },
);

test('the verdict says how far from the best a route is', () => {
  const verdictOf = (drawing, solver) => {
    const recording = recordSolver(blocks(drawing), solver);
    recording.track.seek(recording.length);
    return sentenceFor(new Presenter(recording, recording.track))[0];
  };
  expect(verdictOf('S.G .#. ...', 'crossroads')).toBe(
    'Solved: a route of 6 moves, 200% longer than the shortest.',
  );
  expect(verdictOf('S.G .#. ...', 'bfs')).toBe('Solved: a route of 2 moves, the shortest there is.');
  expect(verdictOf('S9G ...', 'bfs')).toBe(
    'Solved: a route of 2 moves at a cost of 10, 150% dearer than the cheapest.',
  );
  expect(verdictOf('S#G', 'crossroads')).toBe('There is no route.');
  expect(verdictOf('S.. .G. ...', 'wall-follower')).toBe('This method cannot find the route.');
});

test('Chinese has a line for each line of pseudocode, and a sentence wherever English has one', () => {
  const outline = ({ code }) => code.map((line) => [typeof line, [line].flat()[0].search(/\S/)]);
  const facts = {
    type: 'visit',
    at: '(1, 2)',
    from: '(3, 4)',
    size: 5,
    listed: 6,
    g: '7',
    h: '8',
    f: '15',
    across: 9,
    down: 10,
  };
  const numbersIn = (sentence) =>
    (sentence.join(' ').match(/\d+/g) ?? []).filter((each) => each !== '1').sort();
  for (const group of ['generators', 'solvers']) {
    for (const [id, text] of Object.entries(english[group])) {
      expect(outline(chinese[group][id])).toEqual(outline(text));
      for (const [i, line] of text.code.entries()) {
        for (const count of typeof line === 'string' ? [] : [0, 2]) {
          const said = chinese[group][id].code[i][1]({ ...facts, count });
          expect(numbersIn(said)).toEqual(numbersIn(line[1]({ ...facts, count })));
          expect(said.join('')).toMatch(/\p{Script=Han}.*。$/u);
        }
      }
    }
  }
});

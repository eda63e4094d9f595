import { expect, test } from 'vitest';
import { english } from '../../src/app/text/en/index.ts';
import { sentenceFor } from '../../src/app/text/step-sentence.ts';
import { chinese } from '../../src/app/text/zh/index.ts';
import { generators, solvers } from '../../src/index.ts';
import { structureOf } from '../../src/maze/structure.ts';
import { Presenter } from '../../src/views/scene/presenter.ts';
import { blocks } from '../support/mazes.ts';
import { recordGenerator, recordSolver } from '../support/record.ts';

const lastSentence = (recording) => {
  recording.replay.seek(recording.length);
  return sentenceFor(new Presenter(recording, recording.replay));
};

test('a finished maze is said to have loops only if it has', () => {
  const said = (recipe) => lastSentence(recordGenerator({ seed: 'a', ...recipe }))[1];
  expect(said({ algorithm: 'caves', width: 8, height: 1 })).toBe('Exactly one route joins any two cells.');
  expect(said({ width: 8, height: 1, loops: 1 })).toBe('Exactly one route joins any two cells.');
  expect(said({ algorithm: 'caves' })).toMatch(/^It has loops/);
  expect(said({ loops: 0.1 })).toMatch(/^It has loops/);
  expect(structureOf(blocks('S.G ### ..#'))).toBe('pockets');
});

test('the verdict says how far from the best a route is', () => {
  const verdictOf = (drawing, solver) => lastSentence(recordSolver(blocks(drawing), solver))[0];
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

test('Chinese has a line for each line of pseudocode, a sentence wherever English has one, and each label', async () => {
  const outline = ({ code, counters, legend, lists, timeline, values, valueKeys, orders }) => [
    Object.entries(code).map(([name, line]) => [name, typeof line, [line].flat()[0].search(/\S/)]),
    [counters, legend, lists, timeline, values, valueKeys, orders].map((labels) => Object.keys(labels ?? {})),
  ];
  const places = { type: 'visit', at: '(11, 12)', from: '(13, 14)', rival: '(15, 16)', way: '', untried: '' };
  const numbersIn = (sentence) =>
    (sentence.join(' ').match(/\d+/g) ?? []).filter((each) => each !== '1').sort();
  expect(outline({ ...chinese.explainer, code: {} })).toEqual(outline({ ...english.explainer, code: {} }));
  const englishAlgorithms = await english.loadAlgorithms();
  for (const [group, all] of Object.entries({ generators, solvers })) {
    for (const { id } of all) {
      const text = englishAlgorithms[group][id];
      expect(outline(chinese[group][id])).toEqual(outline(text));
      for (const [name, line] of Object.entries(text.code)) {
        for (const statistic of typeof line === 'string' ? [] : [0, 1, 2]) {
          const facts = new Proxy(places, { get: (_, fact) => places[fact] ?? statistic });
          const said = chinese[group][id].code[name][1](facts);
          expect(numbersIn(said)).toEqual(numbersIn(line[1](facts)));
          expect(said.join('')).toMatch(/\p{Script=Han}.*。$/u);
        }
      }
    }
  }
});

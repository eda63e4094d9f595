import { describe, expect, test } from 'vitest';
import { MazeDocument } from '../../src/app/document/document.ts';
import { readLink, writeLink } from '../../src/app/document/link.ts';
import { OwnMaze } from '../../src/app/document/own-maze.ts';
import { stateOf } from '../../src/app/lessons/beat-state.ts';
import { BUILT_IN } from '../../src/app/lessons/catalogue.ts';
import { CLAIM, readLesson, wordsIn } from '../../src/app/lessons/lesson-file.ts';
import { Round } from '../../src/app/modes/watch/predict/round.ts';
import { generate } from '../../src/index.ts';
import '../../src/messages/wording.ts';
import { runsOf, valueIn } from '../support/claims.ts';

const wordsOf = ({ words, task }) => [
  words,
  ...(task?.options ?? []).flatMap(({ words, why }) => [words, why]),
];
const claimsIn = (text) => [...text.matchAll(CLAIM)].map(([, name, value]) => `${name}=${value}`).sort();

describe.each([...BUILT_IN])('the lesson %s', (_, file) => {
  const { title, about, beats } = readLesson(file);

  test('is short, in both languages, and has the learner do something in every three beats', () => {
    const all = [title, about, ...beats.flatMap(wordsOf)];
    expect(all.filter(({ text, zh }) => !/\p{Script=Han}/u.test(zh) || text.length > 230)).toEqual([]);
    expect(beats.map(({ task }) => (task ? 'x' : '.')).join('')).toMatch(/^(?!.*\.\.\.).{4,10}$/);
  });

  test('claims each number that it names, and the run bears it out', () => {
    for (const beat of beats) {
      for (const { text, zh } of wordsOf(beat)) {
        expect([claimsIn(zh), (text + zh).replace(CLAIM, '').match(/\d+/)]).toEqual([claimsIn(text), null]);
        for (const [, name, value] of text.matchAll(CLAIM)) {
          const real = valueIn(beat, name);
          expect(`${name}=${typeof real === 'number' ? Math.round(real) : real}`, `line ${beat.line}`).toBe(
            `${name}=${value}`,
          );
        }
      }
      for (const check of beat.checks) {
        const [left, relation, right] = check.split(' ');
        expect('<=>'[1 + Math.sign(valueIn(beat, left) - valueIn(beat, right))], check).toBe(relation);
      }
    }
  });

  test('asks its predictions right where its beats stand', () => {
    const waits = beats
      .filter(({ task }) => task?.kind === 'predict')
      .flatMap((beat) => {
        const { generation, solving, step } = runsOf(beat);
        const phases = [
          { run: { recording: generation }, offset: 0 },
          { run: { recording: solving }, offset: generation.length },
        ];
        const { questions } = new Round(phases, step, beat.task.count);
        return questions.length === beat.task.count && questions[0].at === step
          ? []
          : [beat.line, questions.map(({ at }) => at)];
      });
    expect(waits).toEqual([]);
  });
});

test('a teacher’s file may have CRLF, comments, capitals, full-width colons and lines that go on', () => {
  const { title, beats } = readLesson(
    '\uFEFF# mine\r\nLesson: <b>Tea</b>\r\n\r\nSay：One\r\n  two: {three}\r\nlink: https://example.org/m/#solver=bfs&seed=x&step=9\r\nplay: 20\r\n\r\nsay: On\r\nlink: show=tree\r\nsay: Anew\r\nlink: #seed=y',
  );
  expect([title.text, wordsIn(beats[0].words, 'zh')]).toEqual(['<b>Tea</b>', 'One two: {three}']);
  expect(beats.map(({ keys }) => String(keys))).toEqual([
    'seed=x&solver=bfs&step=9',
    'seed=x&solver=bfs&step=20&show=tree',
    'seed=y&step=0',
  ]);
});

test.each([
  ['say: a\nsya: b', 3, 'does not begin with a key'],
  ['link: seed=a', 2, 'needs a line with "say:"'],
  ['say: a\nlink: solver=bfz', 3, 'solver must be one of'],
  ['say: a\nlink: solvr=bfs', 3, 'There is no option "solvr"'],
  ['say: a\nlink: maze=abc', 3, 'damaged'],
  ['say: a\nlink: my maze', 3, 'neither a link'],
  ['say: a\nplay: soon', 3, 'play must be a whole number'],
  ['say: a\nwrong: b\nsay: c', 2, 'no answer that begins with "right:"'],
  ['say: a\npredict: 1\nright: b', 4, 'already has something to do'],
  ['say: a\nwhy: b', 3, 'needs a line with "right:"'],
  ['say:', 2, 'has nothing after it'],
  ['about: a', 1, 'no line that begins with "say:"'],
])('%j names its faulty line', (rest, line, words) => {
  expect(() => readLesson(`lesson: x\n${rest}`)).toThrow(new RegExp(`ine ${line}\\b.*${words}`));
});

test('a lesson leaves the user’s document as it was, but for the viewer’s own settings', () => {
  const doc = new MazeDocument(
    readLink('#seed=mine&solver=astar&step=5', () => {}),
    () => {},
  );
  doc.setOwn(new OwnMaze(generate({ seed: 'drawn', width: 4, height: 4 }), { isDrawn: true }));
  const before = doc.kept;
  doc.change({ lesson: 'bias' });
  for (const beat of readLesson(BUILT_IN.get('bias')).beats) doc.visit(stateOf(beat));
  doc.change({ width: 5, theme: 'light' });
  expect([doc.own, doc.settings.mode]).toEqual([undefined, 'compare']);
  expect(writeLink(doc.kept.state)).toBe(
    writeLink({ ...before.state, settings: { ...before.state.settings, theme: 'light', lesson: 'bias' } }),
  );
  doc.leaveLesson();
  expect(doc.state).toEqual({ ...before.state, settings: { ...before.state.settings, theme: 'light' } });
  expect(doc.history).toBe(before.history);
});

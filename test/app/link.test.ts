import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLink, writeLink } from '../../src/app/document/link.ts';
import { DEFAULTS } from '../../src/app/document/settings.ts';
import { inWords } from '../../src/messages/wording.ts';

function read(hash) {
  const problems = [];
  return { ...readLink(hash, (problem) => problems.push(inWords(problem))), problems };
}

test('every key is read', () => {
  const { settings, bookmarks, problems } = read(
    '#generator=wilson&solver=astar&shape=hex&width=12&height=9&seed=lantern&speed=120&step=300&mode=watch',
  );
  expect([bookmarks.watch.step, problems]).toEqual([300, []]);
  expect(settings).toMatchObject({
    generator: 'wilson',
    solver: 'astar',
    shape: 'hex',
    width: 12,
    height: 9,
    speed: 120,
  });
});

test('any seed survives a link', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme', minLength: 1 }), (text) => {
      const link = {
        settings: { ...DEFAULTS, seed: text.normalize(), loops: 0.35, heat: true },
        race: { loops: 0, diagonal: false, mask: '' },
        bookmarks: {
          watch: { step: 'end' },
          compare: { step: 7 },
          code: { step: 3 },
          mouse: {},
          route: {},
          edit: {},
          play: {},
        },
      };
      expect(read(writeLink(link))).toEqual({ ...link, problems: [] });
    }),
  );
});

test.each([
  ['width=-5', { width: 1 }, 'width must be a whole number from 1 to 4,096; got "-5".'],
  ['width=lots', { width: 40 }, 'width must be a whole number from 1 to 4,096; got "lots".'],
  ['speed=0', { speed: 0.5 }, 'speed must be a number from 0.5 to 10,000,000; got "0".'],
  ['solver=toString', { solver: 'crossroads' }, expect.stringMatching(/^solver must be one of crossroads, /)],
  [
    'width=4096&height=4096',
    { width: 4096, height: 1024 },
    expect.stringMatching(/its height is now 1,024\.$/),
  ],
  ['shape=polar&height=5000', { height: 1166 }, 'height must be a whole number from 1 to 1,166; got "5000".'],
  ['width=a"b\\', { width: 40 }, 'width must be a whole number from 1 to 4,096; got "a"b\\".'],
  ['shape=triangle&width=1', { width: 2 }, 'A triangle grid must be at least 2 cells wide.'],
])('%s gets a message and a sensible value', (hash, sensible, problem) => {
  expect(read(hash)).toMatchObject({ settings: sensible, problems: [problem] });
});

test('a number may be written as our messages write it, or in full-width digits', () => {
  expect(read('width=1,000&height=１２&speed=1,500.5')).toMatchObject({
    settings: { width: 1000, height: 12, speed: 1500.5 },
    problems: [],
  });
  expect(read('loops=0,500&width=10,00').problems).toHaveLength(2);
});

import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { suggests } from '../../src/programs/cells/names.ts';
import { deniesRoute } from '../../src/programs/roles/statements.ts';
import { analyzed } from './harness.ts';

const sectionsOf = (name) =>
  readFileSync(`test/fixtures/scripts/${name}.txt`, 'utf8')
    .split(/^=== /m)
    .slice(1)
    .map((section) => [section.slice(0, section.indexOf('\n')), section.slice(section.indexOf('\n') + 1)]);

const COMMON = new Map(sectionsOf('common'));
const expanded = (source) => source.replace(/@[A-Z]+\b/g, (name) => expanded(COMMON.get(name).trimEnd()));
const limits = { lines: 60_000, steps: 30_000 };

describe.each(['sound', 'faulty', 'open'])('a script that is %s', (kind) => {
  const cases = sectionsOf(kind).map(([heading, source]) => [
    ...heading.split(' | ').concat('').slice(0, 5),
    expanded(source),
  ]);

  test.each(cases)('%s', async (_, language, grade, headline, gradesOnceAnswered, source) => {
    const judge = async (corrections) => (await analyzed(language, source, { limits, corrections })).judgment;
    const judgment = await judge({});
    const [{ key, values }] = judgment.findings;
    const words = [key, String(values[0])].slice(0, headline.split(' ').length);
    const answered = [];
    for (const { correction } of judgment.choices ?? []) answered.push((await judge(correction)).grade);
    expect([judgment.grade, words.join(' '), answered.join(' ')]).toEqual([
      grade,
      headline,
      gradesOnceAnswered,
    ]);
  });
});

test.each([
  ['end', 'goal', true],
  ['endPos', 'goal', true],
  ['self.goal_cell', 'goal', true],
  ['EXITS', 'goal', true],
  ['pending', 'goal', false],
  ['append', 'goal', false],
  ['dead_end', 'goal', false],
  ['restart', 'start', false],
  ['shortestPath', 'route', true],
  ['always', 'route', false],
  ['border', 'search', false],
])('%s suggests the %s: %s', (name, meaning, does) => {
  expect(suggests(name, meaning)).toBe(does);
});

test.each([
  ['No path found from (0, 0) to (4, 4).', true],
  ["Solution doesn't exist", true],
  ['This maze cannot be solved!', true],
  ['There is not a valid route', true],
  ['此迷宫无解', true],
  ['Solved with no backtracking on the way', false],
  ['No more routes.', false],
  ['x = no way forward', false],
  ['Cells that are not on the path: 12', false],
  ['Got stuck 3 times', false],
])('%j says that there is no route: %s', (line, does) => {
  expect(deniesRoute(line)).toBe(does);
});

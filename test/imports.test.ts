import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';

/** Each may import only from those before it. */
const LAYERS =
  'messages workers maze containers algorithms timeline analysis views formats programs mouse library app figure cli'.split(
    ' ',
  );

const sources = readdirSync('src', { recursive: true })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => [name.replaceAll('\\', '/'), readFileSync(`src/${name}`, 'utf8')]);

/** Types, late imports and workers count too. */
const imports = sources.flatMap(([file, text]) =>
  [...text.matchAll(/'(\.\.?\/[^'*]+\.tsx?)'/g)].map(([, path]) => [
    file,
    posix.join(posix.dirname(file), path),
  ]),
);

function cycleIn(edges) {
  const done = new Set();
  const search = (path) => {
    const here = path.at(-1);
    if (path.indexOf(here) < path.length - 1) return path.slice(path.indexOf(here));
    if (done.has(here)) return undefined;
    done.add(here);
    return edges.reduce(
      (found, [from, to]) => found ?? (from === here && to !== here ? search([...path, to]) : undefined),
      undefined,
    );
  };
  return edges.reduce((found, [from]) => found ?? search([from]), undefined);
}

test('no files, and no folders, import each other in a ring', () => {
  expect(cycleIn([...'ab bc cd db'.split(' ')])).toEqual([...'bcdb']);
  expect(cycleIn(imports)).toBeUndefined();
  expect(cycleIn(imports.map((pair) => pair.map(posix.dirname)))).toBeUndefined();
});

test('the top folders import in one direction', () => {
  const layerOf = (file) =>
    file === 'index.ts' ? LAYERS.indexOf('library') : LAYERS.indexOf(file.split('/')[0]);
  expect(imports.filter(([from, to]) => layerOf(to) < 0 || layerOf(from) < layerOf(to))).toEqual([]);
});

test.each([
  ['pixi.js', 'views/surfaces/gl/'],
  ['tweakpane', 'app/panel/'],
])('only one folder knows of %s', (library, folder) => {
  const users = sources.filter(([, text]) => text.includes(`from '${library}'`)).map(([file]) => file);
  expect(new Set(users.map((file) => `${posix.dirname(file)}/`))).toEqual(new Set([folder]));
});

import { expect, test } from 'vitest';
import { Autosave } from '../../src/app/document/autosave.ts';
import { DrawingStore } from '../../src/app/document/drawing-store.ts';
import { packMaze, unpackMaze } from '../../src/formats/json/packed.ts';
import { generate, writeMaze } from '../../src/index.ts';
import { blocks } from '../support/mazes.ts';

function memoryStorage() {
  return Object.create({
    getItem(key) {
      return this[key] ?? null;
    },
    setItem(key, value) {
      this[key] = value;
    },
    removeItem(key) {
      delete this[key];
    },
  });
}

function openTab(storage) {
  const warnings = [];
  const perTab = memoryStorage();
  const keeper = new Autosave(new DrawingStore(storage), new DrawingStore(() => perTab), {
    use() {},
    pack: packMaze,
    kept() {},
    storageFailed: () => warnings.push('storage'),
  });
  const saved = () =>
    keeper.shelf
      .list()
      .map(({ maze }) => writeMaze(unpackMaze(maze), 'text').trim())
      .sort();
  return { show: (drawing, how) => keeper.show(blocks(drawing), how), keeper, saved, warnings };
}

test('a drawing is saved in one place as it grows, and the next one beside it', () => {
  const storage = memoryStorage();
  const tab = openTab(() => storage);
  tab.show('S...G', 'opened');
  expect(tab.saved()).toEqual([]);
  tab.show('S#..G', 'edited');
  tab.show('S##.G', 'edited');
  expect(tab.saved()).toEqual(['S##.G']);
  tab.show('S...G', 'opened');
  tab.show('S..#G', 'edited');
  tab.keeper.letGo();
  tab.show('S.G', 'edited');
  expect(openTab(() => storage).saved()).toEqual(['S##.G', 'S..#G', 'S.G']);
});

test('two tabs that draw on the same drawing both keep their work', () => {
  const storage = memoryStorage();
  const [first, second] = [openTab(() => storage), openTab(() => storage)];
  first.show('S#...G', 'edited');
  second.show('S#...G', 'opened');
  first.show('S##..G', 'edited');
  second.show('S#..#G', 'edited');
  first.show('S###.G', 'edited');
  expect(first.saved()).toEqual(['S###.G', 'S#..#G']);
});

test('a new drawing that passes through the state of an old one does not take it over', () => {
  const storage = memoryStorage();
  const tab = openTab(() => storage);
  tab.show('S#..G', 'edited');
  tab.show('S...G', 'opened');
  tab.show('S#..G', 'edited');
  tab.show('S#.#G', 'edited');
  expect(tab.saved()).toEqual(['S#.#G', 'S#..G']);
});

test('blocked storage is reported once, and drawings stay at hand', () => {
  const tab = openTab(() => {
    throw new Error('blocked');
  });
  tab.show('S#.G', 'edited');
  tab.show('S##G', 'edited');
  expect([tab.saved(), tab.warnings, tab.keeper.shelf.hasUnsaved]).toEqual([['S##G'], ['storage'], true]);
});

test('a maze too long for the address is found again after a reload, without joining the list', () => {
  const storage = memoryStorage();
  const { keeper, saved } = openTab(() => storage);
  const maze = generate({ algorithm: 'eller', width: 300, height: 300 });
  keeper.show(maze, 'opened');
  expect([keeper.find(keeper.linkKeys.drawing), saved()]).toEqual([packMaze(maze), []]);
});

test('a deleted drawing is not said to be kept', () => {
  const storage = memoryStorage();
  const { keeper, show } = openTab(() => storage);
  show('S#.G', 'edited');
  expect(keeper.hasEntry).toBe(true);
  keeper.shelf.remove(keeper.shelf.list()[0].id);
  expect(keeper.hasEntry).toBe(false);
});

test('what undo brings back is saved too, and leaves no copy behind if the drawing goes on', () => {
  const storage = memoryStorage();
  const { keeper, saved } = openTab(() => storage);
  const [blank, first, second] = ['S...G', 'S#..G', 'S##.G'].map((text) => blocks(text));
  const after = (maze, how) => {
    keeper.show(maze, how);
    return saved();
  };
  after(blank, 'opened');
  after(first, 'edited');
  after(second, 'edited');
  expect(after(first, 'stepped')).toEqual(['S##.G', 'S#..G']);
  expect(after(blank, 'stepped')).toEqual(['S##.G']);
  after(first, 'stepped');
  expect(after(second, 'stepped')).toEqual(['S##.G']);
  after(first, 'stepped');
  expect(after(blocks('S#.#G'), 'edited')).toEqual(['S#.#G']);
  after(first, 'stepped');
  expect(after(blocks('S.G'), 'opened')).toEqual(['S#.#G', 'S#..G']);
});

test('undoing the only change to a reopened drawing saves it again', () => {
  const storage = memoryStorage();
  openTab(() => storage).show('S##.G', 'edited');
  const { keeper, show, saved } = openTab(() => storage);
  const reopened = blocks('S##.G');
  keeper.show(reopened, 'opened');
  show('S...G', 'edited');
  keeper.show(reopened, 'stepped');
  expect(saved()).toContain('S##.G');
});

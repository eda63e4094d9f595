import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ProgramStore, unpackProgram } from '../../src/app/document/program-store.ts';
import { SafeStorage } from '../../src/app/document/storage.ts';
import { packText } from '../../src/formats/json/packed.ts';
import { memoryStorage } from '../support/tab.ts';

beforeEach(() => vi.stubGlobal('sessionStorage', memoryStorage()));
afterEach(() => vi.unstubAllGlobals());

const DRAFT = { language: 'python', source: 'print("迷宫")\n', name: '', input: '', files: {} };

function storage(isFull = false) {
  const items = {};
  const methods = {
    getItem: (key) => items[key] ?? null,
    setItem(key, value) {
      if (isFull) throw new Error('full');
      items[key] = value;
    },
  };
  return new SafeStorage(() => Object.setPrototypeOf(items, methods));
}

test('a link holds a program whole, and one that is cut short is refused', () => {
  const packed = packText(DRAFT.source.repeat(50));
  expect(unpackProgram(packed)).toBe(DRAFT.source.repeat(50));
  for (const damaged of [packed.slice(0, -9), packed.slice(0, 4), `${packed}!`, 'abcdefgh'])
    expect(unpackProgram(damaged)).toBeUndefined();
});

test('two tabs that change one program keep both versions', () => {
  const shared = storage();
  const [first, second] = [new ProgramStore(shared), new ProgramStore(shared)];
  const saved = first.save(DRAFT, undefined);
  first.save({ ...DRAFT, source: 'aa' }, first.save({ ...DRAFT, source: 'a' }, saved));
  second.save({ ...DRAFT, source: 'b' }, saved);
  expect(
    first
      .list()
      .map(({ source }) => source)
      .sort(),
  ).toEqual(['aa', 'b']);
});

test('what storage refuses is kept in memory, and known to be unsaved', () => {
  const store = new ProgramStore(storage(true));
  const { id } = store.save(DRAFT, undefined);
  expect([store.hasUnsaved, store.get(id).source]).toEqual([true, DRAFT.source]);
});

test('it is there after a reload, and moves to storage once that has room', () => {
  const { id } = new ProgramStore(storage(true)).save({ ...DRAFT, input: '7' }, undefined);
  const stillFull = new ProgramStore(storage(true));
  expect([stillFull.hasUnsaved, stillFull.get(id).input]).toEqual([true, '7']);
  const roomy = storage();
  expect([new ProgramStore(roomy).hasUnsaved, Object.keys(sessionStorage)]).toEqual([false, []]);
  expect(new ProgramStore(roomy).list()).toMatchObject([{ ...DRAFT, input: '7' }]);
});

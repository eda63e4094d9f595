import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { Generation } from '../../src/algorithms/generation.ts';
import { recipeOf } from '../../src/algorithms/recipe.ts';
import { OwnMaze } from '../../src/app/document/own-maze.ts';
import { PRESET_NAMES, PRESETS } from '../../src/app/document/races.ts';
import { SETTINGS } from '../../src/app/document/settings.ts';
import { ownInView, settingsInView } from '../../src/app/document/state.ts';
import { SketchEditor } from '../../src/app/modes/edit/sketch-editor.ts';
import { packMaze, unpackMaze } from '../../src/formats/json/packed.ts';
import { generate, writeMaze } from '../../src/index.ts';
import { cleared } from '../../src/maze/reshape.ts';
import { samples } from '../support/long-form.ts';
import { blocks } from '../support/mazes.ts';
import { memoryStorage, Tab } from '../support/tab.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const MODES = SETTINGS.mode.choices;
const fixture = (name) => readFileSync(`test/fixtures/version-1/${name}`, 'utf8').trim();
const asText = (maze) => writeMaze(maze, 'text').trim();
const recent = (tab) =>
  tab.autosave.recent
    .list()
    .map(({ maze }) => asText(unpackMaze(maze)))
    .sort();
const gistOf = ({ doc: { state } }) => ({ ...state, own: state.own?.packed });
const open = (tab, maze) => tab.doc.open(tab.autosave.recognize(new OwnMaze(maze)));

function editorOf({ doc }) {
  const generated = doc.own ?? new Generation(recipeOf(doc.settings)).run();
  return new SketchEditor(doc, {
    get maze() {
      return doc.own ?? generated;
    },
  });
}

/** One stroke, which flips a block or else the cost of a cell. */
function draw(tab, cell) {
  const editor = editorOf(tab);
  const { sketch } = editor;
  const at = cell % sketch.maze.cellCount;
  if (sketch.maze.kind === 'blocks') sketch.setSolid(at, sketch.maze.isFloor(at));
  else sketch.setCost(at, 1 + (sketch.maze.costOf(at) % 9));
  editor.commit(sketch);
}

async function tabWith(drawing, storage) {
  const tab = await Tab.open('#mode=edit', storage);
  open(tab, blocks(drawing));
  return tab;
}

describe('whatever the user does', () => {
  const action = (name, ...values) => fc.tuple(fc.constant(name), ...values);
  const patches = fc.oneof(
    fc.record({ width: fc.integer({ min: 3, max: 7 }) }),
    fc.record({ generator: fc.constantFrom('prim', 'caves', 'region-merge') }),
    fc.record({ shape: fc.constantFrom('square', 'hex', 'polar') }),
    fc.record({ loops: fc.constantFrom(0, 0.3) }),
    fc.record({ seed: fc.constantFrom('a', '迷 &#') }),
    fc.record({ diagonal: fc.boolean() }),
    fc.record({ solver: fc.constantFrom('astar', 'bfs'), heat: fc.boolean() }),
    fc.record({ compare: fc.constantFrom('bfs,dfs', 'prim,wilson') }),
  );
  const actions = fc.oneof(
    action('change', patches),
    action('visit', fc.constantFrom(...MODES)),
    { weight: 3, arbitrary: action('draw', fc.nat(40)) },
    { weight: 2, arbitrary: action('undo', fc.constantFrom(-1, -1, 1)) },
    action('open', fc.constantFrom('S... ...G', 'S#. ..G')),
    action('reopen', fc.nat()),
    action('clear'),
    action('race', fc.constantFrom(...PRESET_NAMES)),
    action('pause', fc.constantFrom('watch', 'compare'), fc.constantFrom(3, 'end', undefined)),
    action('zoom', fc.constantFrom({ zoom: 2, x: 0.25, y: 0.5 }, undefined)),
    action('reload'),
    action('follow', fc.nat()),
    action('back', fc.constantFrom(-1, 1)),
  );
  const ACTS = {
    change: (tab, patch) => tab.doc.change(patch),
    visit: (tab, mode) => tab.doc.change({ mode }),
    draw(tab, cell) {
      tab.doc.change({ mode: 'edit' });
      draw(tab, cell);
    },
    undo: (tab, direction) => tab.doc.go(direction),
    open: (tab, drawing) => open(tab, blocks(drawing)),
    reopen(tab, index) {
      const saved = tab.autosave.recent.list();
      if (saved.length > 0) open(tab, unpackMaze(saved[index % saved.length].maze));
    },
    clear: (tab) => editorOf(tab).derive(cleared, false),
    race: (tab, name) => tab.doc.chooseRace(PRESETS[name]),
    pause: (tab, timeline, step) => tab.doc.setBookmark(timeline, { step }),
    zoom: (tab, view) => Object.assign(tab.doc, { view }),
    reload: (tab) => tab.reload(),
    follow: (tab, index) => tab.follow(tab.entries[index % tab.entries.length]),
    back: (tab, direction) => tab.go(direction),
  };

  /** Calls `check` after each action, with what `before` made of the tab ahead of it. */
  const holds = (check, before = () => {}) =>
    fc.assert(
      fc.asyncProperty(fc.array(actions, { minLength: 10, maxLength: 30 }), async (list) => {
        const tab = await Tab.open('#width=5&height=4&seed=a');
        for (const [name, ...values] of list) {
          const earlier = before(tab);
          await ACTS[name](tab, ...values);
          vi.runAllTimers();
          await check(tab, name, earlier);
        }
        expect(tab.problems).toEqual([]);
      }),
      { numRuns: samples(60) },
    );

  test('a reload gives the same state and the same undo, and the link gives that state in another browser', () =>
    holds(
      async (tab, name, earlier) => {
        if (name === 'reload') expect([gistOf(tab), tab.doc.history.index]).toEqual(earlier);
        expect(gistOf(await Tab.open(tab.hash))).toEqual(gistOf(tab));
        tab.focus();
      },
      (tab) => [gistOf(tab), tab.doc.history.index],
    ));

  test('visiting a mode, or choosing a race, changes nothing in another mode', () => {
    const seenFrom = ({ doc: { state } }, modes) =>
      modes.map((mode) => {
        const there = { ...state, settings: { ...state.settings, mode } };
        const settings = { ...settingsInView(there), ...(mode !== 'compare' && { compare: '' }) };
        return [settings, ownInView(there), state.bookmarks, state.view];
      });
    return holds(
      (tab, name, earlier) => {
        if (name === 'visit') expect(seenFrom(tab, MODES)).toEqual(earlier);
        if (name === 'race') expect(seenFrom(tab, MODES.slice(0, 3))).toEqual(earlier.slice(0, 3));
      },
      (tab) => seenFrom(tab, MODES),
    );
  });

  test('no drawing is lost: the one on show is saved, and no other entry changes', () => {
    const entries = (tab) => Object.fromEntries(tab.autosave.recent.list().map(({ id, maze }) => [id, maze]));
    const entryOnShow = ({ doc, autosave }) => doc.state.own && autosave.entryOf(doc.state.own);
    return holds(
      (tab, name, { saved, shown }) => {
        const { own } = tab.doc.state;
        if (name === 'draw' || own?.isDrawn) expect(entryOnShow(tab).maze).toBe(own.packed);
        const mayChange = ['draw', 'change'].includes(name)
          ? [shown]
          : name === 'undo'
            ? [shown, entryOnShow(tab)?.id]
            : [];
        const now = entries(tab);
        for (const [id, maze] of Object.entries(saved))
          expect(now[id]).toEqual(mayChange.includes(id) ? expect.any(String) : maze);
      },
      (tab) => ({ saved: entries(tab), shown: entryOnShow(tab)?.id }),
    );
  });
});

describe('Recent', () => {
  test('has one entry for a drawing, at the state on show, through undo, redo and leaving', async () => {
    const tab = await tabWith('S...G');
    expect(recent(tab)).toEqual([]);
    for (const cell of [1, 2]) draw(tab, cell);
    const after = (direction) => tab.doc.go(direction) ?? recent(tab);
    expect([-1, 1, -1].map(after)).toEqual([['S#..G'], ['S##.G'], ['S#..G']]);
    tab.doc.newMaze();
    expect(recent(tab)).toEqual(['S#..G']);
  });

  test('keeps a drawing whole when undo goes back past its first stroke', async () => {
    const tab = await tabWith('S...G');
    for (const cell of [1, 2]) draw(tab, cell);
    for (const _ of [1, 2]) tab.doc.go(-1);
    draw(tab, 3);
    expect(recent(tab)).toEqual(['S##.G', 'S..#G']);
  });

  test('keeps the work of two tabs that draw on the same drawing', async () => {
    const first = await tabWith('S....G');
    draw(first, 1);
    const second = await Tab.open(first.hash, first.localStorage);
    draw(first.focus(), 2);
    draw(second.focus(), 4);
    draw(first.focus(), 3);
    expect(recent(first)).toEqual(['S###.G', 'S#..#G']);
  });

  test('does not let a new drawing take over an old one whose state it passes through', async () => {
    const tab = await tabWith('S...G');
    draw(tab, 1);
    open(tab, blocks('S...G'));
    for (const cell of [1, 3]) draw(tab, cell);
    expect(recent(tab)).toEqual(['S#.#G', 'S#..G']);
  });

  test('reports blocked storage once, and keeps drawings at hand', async () => {
    const blocked = new Proxy({}, { get: () => expect.unreachable() });
    const tab = await tabWith('S..G', blocked);
    for (const cell of [1, 2]) draw(tab, cell);
    expect([recent(tab), tab.problems, tab.autosave.recent.hasUnsaved]).toEqual([
      ['S##G'],
      ['storage'],
      true,
    ]);
  });

  test('does not bring back a deleted drawing on leaving it', async () => {
    const tab = await tabWith('S..G');
    draw(tab, 1);
    tab.autosave.recent.remove(tab.autosave.recent.list()[0].id);
    tab.doc.newMaze();
    expect(recent(tab)).toEqual([]);
  });

  test('tells once of a drawing that was on show when its tab closed', async () => {
    const tab = await tabWith('S..G');
    draw(tab, 1);
    tab.doc.newMaze();
    expect(tab.autosave.takeUnfinished()).toBeUndefined();
    tab.doc.go(-1);
    const { autosave } = await Tab.open('', tab.localStorage);
    expect([autosave.takeUnfinished()?.maze, autosave.takeUnfinished()]).toEqual([
      packMaze(blocks('S#.G')),
      undefined,
    ]);
  });
});

describe('the address', () => {
  test('has an entry for each maze: not for each stroke, step or move of a slider', async () => {
    const tab = await Tab.open('#seed=a&width=5&height=4');
    const drag = Symbol();
    for (const width of [6, 7, 8]) tab.doc.change({ width }, drag);
    tab.doc.setBookmark('watch', { step: 9 });
    open(tab, blocks('S...G'));
    for (const cell of [1, 2]) draw(tab, cell);
    const after = async (direction) => {
      await tab.go(direction);
      const { own, settings } = tab.doc;
      return own ? asText(own) : `${settings.width} at ${tab.doc.bookmarkOf('watch').step}`;
    };
    const seen = [];
    for (const direction of [-1, -1, -1, 1, 1, 1]) seen.push(await after(direction));
    expect(seen).toEqual(['S...G', '8 at 9', '5 at undefined', '8 at 9', 'S...G', 'S##.G']);
  });

  test('is written fewer than 100 times in ten seconds of changes, and ends up current', async () => {
    const tab = await Tab.open('#seed=a');
    for (let frame = 0; frame < 600; frame++) {
      tab.doc.setBookmark('watch', { step: frame });
      tab.doc.change({ seed: `s${frame}` });
      vi.advanceTimersByTime(1000 / 60);
    }
    expect(tab.writes).toBeLessThan(100);
    vi.runAllTimers();
    expect(tab.hash).toMatch(/seed=s599&step=599$/);
  });

  test('finds mazes that are too long for it, after Back and after a reload, without their joining Recent', async () => {
    const tab = await Tab.open('#seed=a');
    const mazes = ['a', 'b'].map((seed) => generate({ algorithm: 'eller', width: 300, height: 300, seed }));
    for (const maze of mazes) open(tab, maze);
    await tab.go(-1);
    tab.sessionStorage.removeItem('mazescope.undo');
    await tab.load();
    expect([tab.doc.state.own.packed, recent(tab), tab.problems]).toEqual([packMaze(mazes[0]), [], []]);
  });

  test('keeps the maze on show if a link’s cannot be read', async () => {
    const tab = await tabWith('S#.G');
    for (const hash of ['#maze=eNp', '#drawing=gone']) await tab.follow(hash);
    expect([asText(tab.doc.own), tab.problems]).toEqual(['S#.G', ['damagedLink', 'drawingMissing']]);
  });
});

describe('what version 1 wrote', () => {
  const drawing = JSON.parse(fixture('drawing.json'));
  const stored = (id) => memoryStorage({ [`mazescope.drawing.${id}`]: fixture('drawing.json') });

  test('a link opens with its maze, step and view, and is written back the same', async () => {
    const { doc, hash } = await Tab.open(fixture('link.txt'));
    expect([doc.own.title, doc.bookmarkOf('watch').step, doc.view, hash]).toEqual([
      drawing.title,
      12,
      { zoom: 2, x: 0.25, y: 0.5 },
      fixture('link.txt'),
    ]);
  });

  test('a race’s link keeps its maze and its step', async () => {
    const race = async (keys) => (await Tab.open(`#mode=compare&seed=a&step=5${keys}`)).doc;
    const [plain, chosen] = [await race(''), await race('&compare=bfs,astar')];
    expect([plain.settings.loops, chosen.settings.loops, chosen.bookmarkOf('compare').step]).toEqual([
      0.8, 0, 5,
    ]);
  });

  test('a link’s diagonal moves apply to its own maze', async () => {
    const { doc } = await Tab.open(`#diagonal=1&maze=${packMaze(blocks('S. .G'))}`);
    expect([doc.own.diagonal, doc.settings.diagonal]).toEqual([true, true]);
  });

  test('a stored drawing is listed, found by its link, and drawn on in its place', async () => {
    const tab = await Tab.open(`#drawing=${drawing.id}`, stored(drawing.id));
    expect(tab.autosave.recent.list()).toMatchObject([drawing]);
    draw(tab, 3);
    expect(tab.autosave.recent.list()).toMatchObject([{ id: drawing.id, maze: tab.doc.state.own.packed }]);
  });

  test('a maze kept for the tab alone is found after a reload', async () => {
    const tab = await Object.assign(new Tab('#drawing=tab'), { sessionStorage: stored('tab') }).load();
    expect(tab.doc.own.title).toBe(drawing.title);
  });
});

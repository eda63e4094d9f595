import { symbolOfCell } from '../../formats/json/cells.ts';
import { census, connectedShare } from '../../maze/areas.ts';
import { ABSENT, type Maze } from '../../maze/maze.ts';
import type { FoundMaze } from '../cells/find-mazes.ts';
import { symbolOf } from '../cells/grids.ts';
import type { Carving, KeptMaze } from '../cells/kept-maze.ts';
import { suggests } from '../cells/names.ts';
import type { Survey } from '../cells/survey.ts';
import { type Machine, sourceLine } from '../memory/machine.ts';
import { type HeapObject, isHeapObject } from '../memory/values.ts';
import { type BlockStore, listedStore, placesIn, symbolStores } from './blocks.ts';
import { carvingOf } from './carving.ts';
import { History } from './history.ts';
import { roomsOf } from './lattice.ts';
import { asJson, sidedStores } from './sided-cells.ts';
import { cellOfMaze, flawsOf, type Store, type Stored, storedAtEnd } from './store.ts';
import { type Table, tableOf } from './tables.ts';
import { edgeStores, pairedStores, wallSymbolsOf } from './wall-lists.ts';

/** Only the latest tables are tried, and only a few of those in pairs or through the run. */
const MOST_TABLES = 24;
const MOST_PAIRED = 5;
const MOST_FOLLOWED = 6;
/** A store that has only its shape to speak for it must be a perfect maze of this many cells, which chance does not give. */
const FEWEST_CELLS = 20;
/** A list of all neighbors is no maze, and nor is open ground. */
const MOST_OPEN = 0.92;
const LEAST_SHARE_REGULAR = 0.95;

/** What the search for a store needs of a run. */
export interface Search {
  readonly survey: Survey;
  /** The mazes that were found as rows of symbols. */
  readonly found: readonly FoundMaze[];
  /** A script that never mentions chance generates nothing: it only copies, reads or marks. */
  readonly mayGenerate: boolean;
  /** Makes a machine that is at the beginning of the run. */
  rewind(): Machine;
}

/** Finds a maze that a script makes, or keeps in another way than as rows of symbols. */
export function findStore(search: Search): KeptMaze | undefined {
  const { survey, found, mayGenerate } = search;
  const { speaksOfX } = survey;
  const named = survey.named.latest();
  const tables = named.flatMap(([root, name]) => tableOf(root, name) ?? []).slice(0, MOST_TABLES);
  const given = found.filter(({ use }) => use.blank === undefined);

  const thin = bestThinStore(tables, named, speaksOfX);
  // A given maze may have a graph of its floor beside it, or a table of distances that looks like bits.
  const isBesideGiven = given.some(
    ({ use }) =>
      use.reads > 0 &&
      thin?.store.tables.every(({ id }) => id !== use.id) &&
      use.symbols.cells.length <= 2 * thin.maze.cellCount,
  );
  if (thin && !(isBesideGiven && flawsOf(thin) > 0 && (!mayGenerate || thin.store.named === 0)))
    return follow([thin], search)[0];

  const around = named.flatMap(([root]) => placesIn(root));
  const blocks = [
    ...tables
      .filter(({ layout }) => mayGenerate || layout !== 'rows')
      .flatMap((table) => symbolStores(table, speaksOfX)),
    ...named.flatMap(([root, name]) => listedStore(root, name, around, speaksOfX) ?? []),
  ].map(storedAtEnd);
  const followed = mayGenerate ? follow(blocks.filter(looksGenerated).slice(0, MOST_FOLLOWED), search) : [];
  const [carved] = followed
    .filter(({ carving }) => carving && carving.cuts.length > 2 && isRegular(carving.first))
    .sort(
      (a, b) =>
        Number(!roomsOf(a.maze)) - Number(!roomsOf(b.maze)) ||
        (a.carving?.until ?? 0) - (b.carving?.until ?? 0) ||
        openedBy(b) - openedBy(a),
    );
  // A table of visits is filled in on a maze that was there before it.
  const isOnGiven = given.some(
    ({ use }) =>
      use.id !== carved?.id &&
      use.symbols.cells.length === carved?.maze.cellCount &&
      use.firstRead < (carved.carving?.until ?? 0),
  );
  if (carved && !isOnGiven) return carved;
  const isNamedMaze = ({
    store: {
      tables: [{ layout, name }],
    },
  }: Stored): boolean => layout === 'members' || (layout !== 'rows' && suggests(name, 'maze'));
  const listed = given.length > 0 ? undefined : blocks.find(isNamedMaze);
  return listed && keptOf(listed);
}

const openedBy = ({ carving }: KeptMaze): number => carving?.cuts.filter(({ isOpen }) => isOpen).length ?? 0;

function bestThinStore(
  tables: readonly Table[],
  named: readonly [HeapObject, string][],
  speaksOfX: boolean,
): Stored | undefined {
  const isPlausible = (each: Stored): boolean => {
    const { store, passages, maze } = each;
    const cells = maze.ground.filter((ground) => ground !== ABSENT).length;
    const walls = 2 * cells - maze.width - maze.height;
    return (
      passages > 1 &&
      passages < MOST_OPEN * walls &&
      (store.isCertain || (flawsOf(each) === 0 && cells >= FEWEST_CELLS))
    );
  };
  const best = (stores: Iterable<Store>): Stored | undefined => {
    let [leader, fewest]: [Stored | undefined, number] = [undefined, Infinity];
    for (const store of stores) {
      const each = storedAtEnd(store);
      // Of equals the first is the most customary, and of the latest table.
      const flaws = flawsOf(each) / each.maze.cellCount + Number(!store.isCertain) / 1000;
      if (flaws < fewest && isPlausible(each)) [leader, fewest] = [each, flaws];
      if (fewest === 0) break;
    }
    return leader;
  };
  function* single(): Generator<Store> {
    for (const table of tables) yield* sidedStores(table, speaksOfX);
  }
  function* apart(): Generator<Store> {
    const paired = tables.filter((table) => wallSymbolsOf(table).length > 0).slice(0, MOST_PAIRED);
    for (const level of paired) for (const upright of paired) yield* pairedStores(level, upright);
    for (const [root, name] of named) yield* edgeStores(root, name, speaksOfX);
  }
  return best(single()) ?? best(apart());
}

/** Generated blocks are corridors: in a lattice, or else narrow, branching and mostly in one piece. */
function looksGenerated({ maze, loops }: Stored): boolean {
  const { floor } = census(maze);
  const deadEnds = maze.cells().filter((cell) => maze.passages(cell).length === 1).length;
  if (roomsOf(maze)) return deadEnds > 0 && loops < floor / 8;
  return floor > 0.3 * maze.cellCount && loops < floor / 8 && deadEnds > 2 && connectedShare(maze) > 0.9;
}

/** A generator begins with solid rock, open ground, or a lattice of rooms. */
function isRegular({ ground, width, height }: Maze): boolean {
  let [same, all] = [0, 0];
  for (let y = 1; y < height - 3; y++)
    for (let x = 1, cell = y * width + 1; x < width - 3; x++, cell++, all++)
      same += Number(ground[cell] === ground[cell + 2] && ground[cell] === ground[cell + 2 * width]);
  return same >= LEAST_SHARE_REGULAR * all - 2;
}

/** Goes through the run again, to see how each store came by its maze. */
function follow(all: readonly Stored[], { mayGenerate, rewind }: Search): KeptMaze[] {
  if (!mayGenerate || all.length === 0) return all.map((each) => keptOf(each));
  const histories = all.map(({ store }) => new History(store));
  const [machine, course] = [rewind(), { lines: [0], depths: [0] }];
  for (const line of machine.steps(histories)) {
    for (const history of histories) history.settle(machine.step);
    course.lines.push(sourceLine(line));
    course.depths.push(machine.frames.length - 1);
  }
  return all.map((each, i) => keptOf(each, carvingOf(histories[i], course)));
}

function keptOf({ store, maze, oneSided }: Stored, carving?: Carving): KeptMaze {
  const { tables, isTransposed, kind, wall }: BlockStore = store;
  const [{ id, layout, values }] = tables;
  const symbols = new Array<string>(maze.cellCount).fill(' ');
  for (const [cell, value = null] of tables.length === 1 && layout !== 'members' ? values.entries() : []) {
    const role = isHeapObject(value) && kind === 'walls' ? symbolOfCell(asJson(value)) : '';
    symbols[cellOfMaze(store, cell)] =
      kind === 'blocks' ? symbolOf(value) : /^(start|goal)$/.test(role) ? role : ' ';
  }
  return {
    ...{ id, maze, wall, symbols, isTransposed, oneSided, carving },
    name: [...new Set(tables.map(({ name }) => name))].join(', '),
    form: kind === 'walls' ? 'sides' : wall === undefined ? 'cells' : 'symbols',
    isRowFirst: layout === 'keyed' || layout === 'members' ? !isTransposed : undefined,
  };
}

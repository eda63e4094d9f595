import { type Cell, type Grid, NONE, type Point } from '../../maze/grids/grid.ts';
import { ABSENT, FLOOR, Maze, SOLID } from '../../maze/maze.ts';
import { type Message, message, quote } from '../../messages/message.ts';
import { likelierReading } from '../blocks/wall-evidence.ts';
import { borderOf, type Marks, placeEnds } from '../common/place-ends.ts';
import {
  AmbiguousError,
  type Hints,
  noticesAmong,
  type Part,
  type Reading,
  type Role,
} from '../common/reading.ts';
import { roleIn } from '../common/role-assignment.ts';
import type { JsonObject } from '../json/parse.ts';
import { aligned, flatten, type Layer, type TiledMap } from './map.ts';
import { fillOutline, type MapObject } from './objects.ts';

/** What the name of a layer, an object or a class of tiles gives away. */
const MEANINGS: readonly (readonly [Role, RegExp])[] = [
  ['wall', /wall|colli|obstacle|block|solid|impassable|unwalkable|墙/i],
  ['start', /(?<!enemy.?|ghost.?|monster.?)(?:start|spawn)|player|entrance|entry|起点/i],
  ['goal', /goal|exit|finish|(?<![a-z])end(?!s)|target|终点/i],
  ['floor', /floor|ground|path|walkable|road|地面/i],
];
/** A layer of this name holds the walls, and may hold the floor between them. */
const WHOLE_MAZE = /maze|labyrinth|迷宫/i;
/** Such a name tells where a layer is drawn, or what it adorns, and not what it holds. */
const SCENERY =
  /shadow|shading|decor|(?<![a-z])deco(?![a-z])|overlay|wallpaper|(?:above|below|behind|under|over)[\W_]*(?:the[\W_]*)?player|阴影|装饰/i;
const NO_TILE = 0;
const MOST_TILE_PARTS = 24;
const EXCERPT_SIDE = 60;

const meaningOf = (words = ''): Role | undefined => MEANINGS.find(([, pattern]) => pattern.test(words))?.[0];
const nameOf = (tile: number): string => (tile === NO_TILE ? 'no-tile' : `tile-${tile}`);

/** A Tiled map: first each layer gets a role, and then each tile that the layers in use show. */
export function readTiled(file: JsonObject, hints: Hints): Reading {
  const map = flatten(file);
  const { grid } = map;
  const layerRoles = rolesOfLayers(map, hints);
  // The maze lies where its walls are drawn, so the other layers are lined up with those.
  const [origin = { x: 0, y: 0 }] = map.layers
    .filter(({ tiles }, i) => tiles && layerRoles[i] === 'wall')
    .map(({ offset }) => offset)
    .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));
  const layers = map.layers.map((layer) => aligned(layer, origin, grid));
  const inRole = (...roles: Role[]): Layer[] => layers.filter((_, i) => roles.includes(layerRoles[i]));
  // Walls lie on top, whatever the order of the layers.
  const used = [...inRole('floor'), ...inRole('wall')];
  const shown = topTiles(grid, used);
  const marked = (role: Role): Cell[] =>
    layers.flatMap((layer, i) => {
      if (layerRoles[i] === 'ignore' || (layerRoles[i] !== role && hints[role])) return [];
      const objects = layer.objects.filter(
        ({ words }) => layerRoles[i] === role || endOf({ words }) === role,
      );
      const tiles = layerRoles[i] === role ? cellsWhere(layer.tiles ?? [], (tile) => tile !== NO_TILE) : [];
      return [...objects.map(({ middle }) => cellAround(middle, grid)), ...tiles];
    });
  const drawn = { start: marked('start')[0], goals: marked('goal') };
  const { roles, doubt } = rolesOfTiles(map, shown, inRole('wall'), drawn, hints);

  const maze = mazeOf(grid, shown, (tile) => roles.get(tile) === 'wall');
  // Where the tileset names its wall, a place that has no tile at all lies outside the outline.
  if (
    roles.get(NO_TILE) === 'wall' &&
    [...map.tileWords.values()].some((words) => meaningOf(words) === 'wall')
  )
    for (const cell of cellsWhere(shown, (tile) => tile === NO_TILE)) maze.ground[cell] = ABSENT;
  addAreas(maze, inRole('wall'), inRole('floor'));
  const endsOf = (role: Role): Cell[] => [
    ...new Set([...cellsWhere(shown, (tile) => roles.get(tile) === role), ...marked(role)]),
  ];
  const [starts, goals] = [endsOf('start'), endsOf('goal')];
  const isOpen = (cell: Cell): boolean => cell !== NONE && maze.isFloor(cell);

  const parts = [
    ...layers.map(
      ({ name, tiles }, i): Part => ({ name, kind: tiles ? 'layer' : 'objects', role: layerRoles[i] }),
    ),
    ...[...roles]
      .slice(0, MOST_TILE_PARTS)
      .map(([tile, role]): Part => ({ name: nameOf(tile), kind: 'tile', role })),
  ];
  const namesOf = (some: readonly Layer[]): string[] => some.map(({ name }) => quote(name));
  const unread = inRole('ignore').filter(({ tiles }) => tiles);
  return {
    maze,
    summary: message('readTiled', grid.width, grid.height),
    notices: noticesAmong(
      (unread.length > 0 || inRole('floor').some(({ tiles }) => tiles)) &&
        inRole('wall').length > 0 &&
        message('layersChosen', namesOf(inRole('wall')), namesOf(unread)),
      doubt?.notice,
      ![...starts, ...goals].every(isOpen) && message('markedEndBlocked'),
      ...placeEnds(maze, { start: starts.find(isOpen), goals: goals.filter(isOpen) }),
    ),
    parts,
    alternatives: doubt?.others ?? [],
    excerpt: layers.map((layer) => excerptOf(layer, grid)).join('\n\n'),
  };
}

const cellAround = ({ x, y }: Point, grid: Grid): Cell =>
  Number.isFinite(x + y) ? grid.cellAt(Math.floor(x), Math.floor(y)) : NONE;

const endOf = ({ words }: Pick<MapObject, 'words'>): Role | undefined =>
  words.map((each) => meaningOf(each)).find((role) => role === 'start' || role === 'goal');

/** Adds the walls, the rooms and the costly ground that objects cover. A room's doors are the ways out of it. */
function addAreas(maze: Maze, wallLayers: readonly Layer[], otherLayers: readonly Layer[]): void {
  const others = otherLayers.flatMap(({ objects }) => objects);
  const called = (name: RegExp): MapObject[] =>
    others.filter(({ words }) => words.some((each) => name.test(each)));
  for (const object of [...wallLayers.flatMap(({ objects }) => objects), ...called(/^(?:wall|obstacle)$/i)])
    if (!endOf(object)) fillOutline(maze, maze.ground, SOLID, object.outline);
  for (const { words, outline } of called(/^cost [2-9]$/)) {
    maze.costs ??= new Uint8Array(maze.cellCount).fill(1);
    fillOutline(maze, maze.costs, Number(/cost (\d)/.exec(words.join())?.[1]), outline);
  }
  const rooms = called(/^room$/i);
  if (rooms.length === 0) return;
  const roomAt = new Int32Array(maze.cellCount).fill(NONE);
  for (const [i, { outline }] of rooms.entries()) fillOutline(maze, roomAt, i, outline);
  const floors = rooms.map((): Cell[] => []);
  for (const [cell, room] of roomAt.entries()) if (maze.isFloor(cell)) floors[room]?.push(cell);
  maze.rooms = floors.filter((cells) => cells.length > 0);
}

/** Layers of objects count as floor: only an object that is called a wall is one, and the ends are looked for in them. */
function rolesOfLayers({ layers }: TiledMap, hints: Hints): Role[] {
  const hasOthers = layers.some(({ name, tiles }) => tiles && !SCENERY.test(name));
  const byName = layers.map(({ name, groups, tiles, objects }): Role | undefined => {
    const given = roleIn(hints, name);
    const isScenery = tiles !== undefined && SCENERY.test(name);
    const meaning = WHOLE_MAZE.test(name) && !meaningOf(name) ? 'wall' : meaningOf(name);
    const role = meaning ?? (WHOLE_MAZE.test(groups) || meaningOf(groups) === 'wall' ? 'wall' : undefined);
    const isEmpty = tiles ? tiles.every((tile) => tile === NO_TILE) : objects.length === 0;
    const isOverruled = role !== 'floor' && layers.some((other) => role && hints[role]?.includes(other.name));
    if (given) return given;
    if (isEmpty || isOverruled || (isScenery && hasOthers)) return 'ignore';
    if (isScenery) return undefined;
    return tiles || meaning ? role : 'floor';
  });
  const isOpen = (layer: Layer, i: number): boolean =>
    layer.tiles !== undefined && !roleIn(hints, layer.name) && (byName[i] ?? 'floor') === 'floor';
  if (byName.includes('wall'))
    return layers.map((layer, i) => (isOpen(layer, i) ? 'ignore' : (byName[i] ?? 'ignore')));

  // Without names to go by, the walls are in the visible layer that has the most edges.
  const edges = layers.map((layer, i) =>
    isOpen(layer, i) && layer.tiles ? edgesIn(layer.tiles) / (layer.isVisible ? 1 : 100) : -1,
  );
  const likeliest = edges.indexOf(Math.max(0, ...edges));
  const isSparse = layers[likeliest]?.tiles?.includes(NO_TILE);
  const chosen = byName[likeliest] === 'floor' && isSparse ? 'floor' : 'wall';
  return layers.map((layer, i) =>
    i === likeliest ? chosen : isOpen(layer, i) ? 'ignore' : (byName[i] ?? 'ignore'),
  );
}

/** Where a layer has gaps, only those count: a floor of many patterns is still no maze. */
function edgesIn(tiles: Uint32Array): number {
  const kinds = tiles.includes(NO_TILE) ? tiles.map((tile) => Number(tile !== NO_TILE)) : tiles;
  const edges = kinds.reduce((count, kind, cell) => count + Number(cell > 0 && kind !== kinds[cell - 1]), 0);
  return kinds === tiles && new Set(tiles).size > 2 ? edges / 3 : edges;
}

function topTiles({ cellCount }: Grid, layers: readonly Layer[]): Uint32Array {
  const shown = new Uint32Array(cellCount);
  for (const { tiles = [] } of layers)
    for (let cell = 0; cell < tiles.length; cell++) shown[cell] = tiles[cell] || shown[cell];
  return shown;
}

interface TileRoles {
  /** Each tile's role, the commonest tile first. */
  readonly roles: ReadonlyMap<number, Role>;
  readonly doubt?: { readonly notice: Message; readonly others: readonly Hints[] };
}

function rolesOfTiles(
  { grid, tileWords }: TiledMap,
  shown: Uint32Array,
  wallLayers: readonly Layer[],
  marks: Marks,
  hints: Hints,
): TileRoles {
  const counts = new Map<number, number>();
  for (const tile of shown) counts.set(tile, (counts.get(tile) ?? 0) + 1);
  const tiles = [...counts.keys()].sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0));
  const inWallLayers = new Set(topTiles(grid, wallLayers));
  const isWallGiven = tiles.some((tile) => roleIn(hints, nameOf(tile)) === 'wall');
  const told = (tile: number): Role | undefined => {
    const stated = meaningOf(tileWords.get(tile));
    const usual = isWallGiven && (stated ?? 'wall') === 'wall' ? 'floor' : stated;
    return (
      roleIn(hints, nameOf(tile)) ??
      usual ??
      (tile !== NO_TILE && !inWallLayers.has(tile) ? 'floor' : undefined)
    );
  };
  // In a layer that is named for walls and has gaps, every tile is one.
  const sparse = wallLayers.filter(
    ({ name, tiles }) => (meaningOf(name) === 'wall' || roleIn(hints, name)) && tiles?.includes(NO_TILE),
  );
  const inSparse = new Set(topTiles(grid, sparse).filter((tile) => tile !== NO_TILE));
  const untold = tiles.filter((tile) => !told(tile) && !inSparse.has(tile));
  const withWalls = (walls: readonly number[]): TileRoles => ({
    roles: new Map(
      tiles.map((tile) => [
        tile,
        told(tile) ?? (walls.includes(tile) || inSparse.has(tile) ? 'wall' : 'floor'),
      ]),
    ),
  });
  const has = (role: Role): boolean => tiles.some((tile) => told(tile) === role);
  // What is not floor is wall, and the other way round.
  if (has('floor')) return withWalls(untold);
  if (has('wall')) return withWalls([]);
  const gaps = counts.get(NO_TILE) ?? 0;
  if (gaps > 0 && tiles.indexOf(NO_TILE) < 2 && untold.length > 3)
    return withWalls(untold.filter((tile) => tile !== NO_TILE));
  if (untold.length < 2) return withWalls([]);

  // The commonest tile is the wall or the floor. Further ones are wall if they build the frame or are many.
  const [first, second, ...further] = untold;
  const framing = new Set(borderOf(grid).map((cell) => shown[cell]));
  const wallLists = [
    [first, ...further.filter((tile) => framing.has(tile) && (counts.get(tile) ?? 0) > 2)],
    [second, ...further.filter((tile) => further.length > 2 || (counts.get(tile) ?? 0) > 1)],
  ];
  const readings = wallLists.map((walls) => ({
    maze: mazeOf(grid, shown, (tile) => walls.includes(tile)),
    isUsual: gaps > 0 && !walls.includes(NO_TILE),
  }));
  const isOnFloor = ({ maze }: { maze: Maze }): boolean =>
    [marks.start ?? NONE, ...marks.goals].every((cell) => cell === NONE || maze.isFloor(cell));
  const likelier =
    readings.filter(isOnFloor).length === 1
      ? readings.findIndex(isOnFloor)
      : likelierReading(readings, { goals: [] });
  const names = wallLists.map((walls) => walls.map(nameOf));
  const choices = names.map((walls) => ({ ...hints, wall: [...(hints.wall ?? []), ...walls] }));
  if (likelier === undefined)
    throw new AmbiguousError(
      message(
        'whichWall',
        names.map(([name]) => quote(name)),
      ),
      choices,
    );
  const notice = message(
    'wallAssumed',
    names[likelier].slice(0, 5).map(quote),
    quote(names[1 - likelier][0]),
  );
  return { ...withWalls(wallLists[likelier]), doubt: { notice, others: [choices[1 - likelier]] } };
}

function cellsWhere(tiles: ArrayLike<number>, holds: (tile: number) => boolean): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < tiles.length; cell++) if (holds(tiles[cell])) cells.push(cell);
  return cells;
}

function mazeOf(grid: Grid, tiles: Uint32Array, isWall: (tile: number) => boolean): Maze {
  const maze = new Maze(grid, 'blocks');
  maze.ground.set(tiles.map((tile) => (isWall(tile) ? SOLID : FLOOR)));
  return maze;
}

function excerptOf({ name, tiles, objects }: Layer, { width, height }: Grid): string {
  if (!tiles)
    return [
      `${name}:`,
      ...objects.slice(0, 9).map(({ words }) => `  ${[...new Set(words)].join(' ').trim()}`),
    ].join('\n');
  const rows = Array.from({ length: Math.min(height, EXCERPT_SIDE) }, (_, y) =>
    Array.from(tiles.subarray(y * width, y * width + Math.min(width, EXCERPT_SIDE)), (tile) =>
      String(tile || '·'),
    ),
  );
  const digits = Math.max(...rows.flat().map((tile) => tile.length));
  return [`${name}:`, ...rows.map((row) => row.map((tile) => tile.padStart(digits)).join(' '))].join('\n');
}

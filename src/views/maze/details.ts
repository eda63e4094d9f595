import { marksToward } from '../../algorithms/common/display.ts';
import type { ContainerView } from '../../containers/view.ts';
import { type Cell, NONE } from '../../maze/grids/grid.ts';
import { cellInDirection, directionOf, movesFrom } from '../../maze/moves.ts';
import { MARK, Mark, TINT } from '../../timeline/board/look.ts';
import { type Color, isLight, mix } from '../colors/color.ts';
import { INK, type Palette } from '../colors/palette.ts';
import { Tones } from '../colors/tones.ts';
import { between, type Ink } from '../scene/ink.ts';
import type { Scene } from '../scene/scene.ts';
import { hasRegionBorders } from '../surfaces/wall-style.ts';
import { lineBetween, passageBetween, pointsBetween, sideOnCanvas } from './marks.ts';

// What single cells show when they are large enough. The sizes are in CSS pixels.
const SMALLEST_FOR_LINES = 8;
const SMALLEST_FOR_NUMBERS = 16;
/** Below this cell size, a search's numbers are written on its frontier only. */
const SMALLEST_FOR_ALL_NUMBERS = 38;

/** What lies under the route: arrows, and the walls that a mouse has seen. */
export function drawCellDetails(ink: Ink, scene: Scene, palette: Palette): void {
  const { run, board } = scene;
  const { cellSize } = ink.view;
  const [levels] = run?.drawnAs('levels') ?? [];
  if (levels) drawLevels(ink, scene, levels, palette);
  if (!run || cellSize < SMALLEST_FOR_LINES) return;
  // Among small cells a search's branches would be taken for walls.
  const trees = cellSize < 2 * SMALLEST_FOR_LINES || scene.pace === 'fast' ? [] : run.drawnAs('branches');
  const [arrows] = run.drawnAs('arrows');
  const { hidesWalls, values } = run.display;
  const hasNumbers = values !== undefined && scene.pace !== 'fast' && cellSize >= SMALLEST_FOR_ALL_NUMBERS;
  if (trees.length === 0 && !arrows && !hidesWalls) return;
  for (const cell of ink.view.visibleCells()) {
    const parent = (arrows ?? treeOf(trees, cell))?.parentOf(cell) ?? NONE;
    if (parent !== NONE && arrows)
      drawArrow(ink, cell, parent, levels ? INK : mix(palette.floor, palette.neighbor, 0.75), hasNumbers);
    else if (parent !== NONE) drawBranch(ink, scene, palette, cell, parent);
    if (hidesWalls && board.get(cell, MARK) !== Mark.none) drawKnownWalls(ink, scene, palette, cell);
  }
}

/** Colors each cell that has a number by that number's share of the highest, and joins it to the way that its arrow takes. */
function drawLevels(ink: Ink, { maze, run }: Scene, levels: ContainerView, { heat }: Palette): void {
  const cells = Array.from(maze.cells()).filter((cell) => levels.has(cell));
  const highest = Math.max(1, ...cells.map((cell) => levels.numberAt(cell)));
  const [arrows] = run?.drawnAs('arrows') ?? [];
  for (const cell of cells) {
    const toward = arrows?.parentOf(cell) ?? NONE;
    const color = heat[Math.round((0.85 * (heat.length - 1) * levels.numberAt(cell)) / highest)];
    ink.line(lineBetween(ink.view, cell, toward === NONE ? cell : toward, 0.45), ink.size(0.62), color);
  }
}

/** The tree of the search that has reached a cell; of two, the one that reached it at less cost. */
export function treeOf(trees: readonly ContainerView[], cell: Cell): ContainerView | undefined {
  return trees.length < 2
    ? trees[0]
    : trees.reduce((best, tree) => (tree.costOf(cell) < best.costOf(cell) ? tree : best));
}

function drawBranch(ink: Ink, { board }: Scene, palette: Palette, cell: Cell, parent: Cell): void {
  const { view } = ink;
  const mark = board.get(cell, MARK);
  // A frontier cell keeps its middle free for its number.
  const tip = mark === Mark.frontier || mark === Mark.backFrontier ? [] : [view.centerOf(cell)];
  const first = cellInDirection(view.grid, cell, directionOf(view.grid, cell, parent));
  const color =
    mark === Mark.backVisited
      ? mix(palette.marks.backVisited, palette.marks.backFrontier, 0.5)
      : palette.branch;
  ink.line(
    [...tip, passageBetween(view, cell, first), ...pointsBetween(view, cell, parent), view.centerOf(parent)],
    ink.size(0.08),
    color,
  );
}

/** An arrow stands aside, by its passage, if the cell has a number. */
function drawArrow(ink: Ink, cell: Cell, toward: Cell, color: Color, isAside: boolean): void {
  const center = ink.view.centerOf(cell);
  const passage = passageBetween(ink.view, cell, toward);
  const tip = between(center, passage, isAside ? 0.86 : 0.2);
  ink.arrowhead(center, tip, (isAside ? 0.09 : 0.15) * ink.view.scale, ink.size(0.06), color);
}

function drawKnownWalls(ink: Ink, { maze }: Scene, palette: Palette, cell: Cell): void {
  const { view } = ink;
  for (let side = 0; side < maze.grid.sideCount; side++) {
    if (maze.neighbor(cell, side) === NONE || maze.through(cell, side) !== NONE) continue;
    const line = sideOnCanvas(ink, cell, side);
    ink.line(line, view.wallWidth + 2 * Math.round(view.density / 2), palette.wall);
  }
}

/** Trémaux's chalk, where a passage meets a junction: one dot if walked once, two if walked twice. */
export function drawPassageMarks(ink: Ink, { maze, run }: Scene, palette: Palette): void {
  const { view } = ink;
  const chalk = run?.drawnAs('chalk')[0];
  if (!chalk || view.cellSize < SMALLEST_FOR_LINES * 1.5) return;
  const isJunction = (cell: Cell): boolean => movesFrom(maze, cell, false).length > 2;
  const dots = (from: Cell, to: Cell, offsets: number[], color: number): void => {
    if (!isJunction(from) && !isJunction(to)) return;
    const middle = passageBetween(view, from, to);
    const { x, y } = view.centerOf(from);
    const across = { x: middle.x - (y - middle.y), y: middle.y + (x - middle.x) };
    for (const offset of offsets)
      ink.disc(between(middle, across, offset), ink.size(offsets.length > 1 ? 0.17 : 0.3, 2), color);
  };
  for (const cell of view.visibleCells()) {
    if (!chalk.has(cell)) continue;
    for (const next of movesFrom(maze, cell, run.moment.problem.diagonal).filter((each) => each > cell)) {
      const marks = marksToward(chalk.numberAt(cell), directionOf(view.grid, cell, next));
      if (marks > 0)
        dots(
          cell,
          next,
          marks === 1 ? [0] : [-0.3, 0.3],
          marks === 1 ? palette.crossroad : palette.wallInPlay,
        );
    }
  }
}

/** Heavy walls between regions. Lone cells have none between them, or the first picture would be all wall. */
export function drawRegionBorders(ink: Ink, scene: Scene, palette: Palette): void {
  const { view } = ink;
  const sets = scene.run?.drawnAs('tints')[0];
  if (!sets || !hasRegionBorders(scene, view, palette)) return;
  const width = view.wallWidth + 2 * Math.round(Math.max(view.density / 2, view.scale / 40));
  for (const cell of view.visibleCells()) {
    if (scene.board.get(cell, TINT) === 0) continue;
    const name = sets.find(cell);
    for (let side = 0; side < view.grid.sideCount; side++) {
      const next = scene.maze.neighbor(cell, side);
      if (next !== NONE && (scene.board.get(next, TINT) === 0 || (next > cell && sets.find(next) !== name)))
        ink.line(sideOnCanvas(ink, cell, side), width, palette.wall);
    }
  }
}

/** Rounds a number so that it fits in a cell. */
const brief = (value: number): string =>
  String(value < 100 ? Math.round(value * 10) / 10 : Math.round(value));

/** Writes the first of the algorithm's values in each cell. The legend names it. */
export function drawValues(
  ink: Ink,
  { run, board, maze, walker, record, lighting }: Scene,
  palette: Palette,
): void {
  const { view } = ink;
  const [valueAt] = Object.values(run?.display.values ?? {});
  if (!run || !valueAt || view.cellSize < SMALLEST_FOR_NUMBERS) return;
  const { hidesWalls } = run.display;
  const isRoomy = view.cellSize >= SMALLEST_FOR_ALL_NUMBERS;
  const [route, tones] = [new Set(board.route), new Tones(palette, lighting)];
  const marked =
    walker === undefined && ['visit', 'discover'].includes(record?.type ?? '') ? record?.cell : undefined;
  for (const cell of view.visibleCells()) {
    const mark = board.get(cell, MARK);
    const isFrontier = mark === Mark.frontier || mark === Mark.backFrontier;
    const isCovered =
      cell !== walker &&
      ((route.has(cell) && !hidesWalls) || cell === maze.start || maze.goals.includes(cell));
    const value =
      (isFrontier || isRoomy || hidesWalls || cell === walker) && !isCovered
        ? valueAt(run.moment, cell)
        : Number.NaN;
    if (!Number.isFinite(value)) continue;
    const text = brief(value);
    const size = Math.round(Math.min(view.scale * Math.min(0.58, 1.35 / text.length), 16 * view.density));
    const under =
      cell === walker ? palette.walker : route.has(cell) || cell === marked ? palette.accent : undefined;
    const halo = under ?? tones.colorOf(board.looks[cell]);
    ink.label({ ...view.centerOf(cell), text, size, color: isLight(halo) ? INK : 0xf2f5ff, halo });
  }
}

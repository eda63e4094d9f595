import { isSameLayout } from '../../maze/grids/create-grid.ts';
import { type Cell, NONE } from '../../maze/grids/grid.ts';
import { Board } from '../../timeline/board/board.ts';
import { FIRST_HEAT_TINT, fieldOf, GROUND, OPEN, SOLID_GROUND, TINT } from '../../timeline/board/look.ts';
import { Tones } from '../../views/colors/tones.ts';
import { SMALLEST_OUTLINED, shortened, sideOnCanvas } from '../../views/maze/marks.ts';
import type { Ink } from '../../views/scene/ink.ts';
import { decorated, type Scene } from '../../views/scene/scene.ts';
import type { Picture } from '../stage/picture.ts';
import { currentPalette } from '../ui/theme.ts';

const MELT_SECONDS = 0.22;
/** A wall begins this far melted, so that the first frame shows the change. */
const HEAD_START = 0.3;
/** In a larger maze single walls are too small to follow. */
const MOST_CELLS = 6000;
/** A cell's slots are its sides, and then one for the cell itself, which may be a block. */
const SLOTS = 8;
const WHOLE_CELL = SLOTS - 1;

/** Lets one run's picture melt into the next one's, so that dragging a dial never flashes. */
export class Melt {
  private panes: MeltingPane[] = [];
  private loads = 0;

  get isBusy(): boolean {
    return this.panes.some(({ isBusy }) => isBusy);
  }

  /** `loads` counts the runs that have been shown. With infinite `seconds`, all melting ends at once. */
  over(picture: Picture, loads: number, seconds: number): Picture {
    const isNewRun = loads !== this.loads;
    this.loads = loads;
    this.panes = picture.scenes.map((_, i) => this.panes[i] ?? new MeltingPane());
    const scenes = picture.scenes.map((scene, i) => this.panes[i].over(scene, isNewRun, seconds));
    return scenes.every((scene, i) => scene === picture.scenes[i]) ? picture : { ...picture, scenes };
  }
}

class MeltingPane {
  private last: Scene | undefined;
  /** For each slot that has changed, how much of its old state still shows, from 1 to 0. */
  private readonly remains = new Map<number, number>();
  /** The colors of distance as they are shown, while they are on their way to the true ones. */
  private tints: Float32Array | undefined;

  get isBusy(): boolean {
    return this.remains.size > 0 || this.tints !== undefined;
  }

  over(scene: Scene, isNewRun: boolean, seconds: number): Scene {
    const { last, remains } = this;
    this.last = scene;
    for (const [slot, share] of remains) {
      if (share > seconds / MELT_SECONDS) remains.set(slot, share - seconds / MELT_SECONDS);
      else remains.delete(slot);
    }
    if (!last || !Number.isFinite(seconds) || !canMelt(last, scene)) {
      remains.clear();
      this.tints = undefined;
    } else if (isNewRun) this.noteChanges(last, scene);
    if (!scene.lighting?.flood) this.tints = undefined;
    const tinted = this.tints ? { ...scene, board: this.easeTints(scene, this.tints, seconds) } : scene;
    return remains.size > 0 ? decorated(tinted, (ink) => this.draw(ink, tinted)) : tinted;
  }

  private noteChanges(last: Scene, { maze, board }: Scene): void {
    const flip = (slot: number): unknown =>
      this.remains.set(slot, Math.max(0, 1 - HEAD_START - (this.remains.get(slot) ?? 0)));
    for (let cell = 0; cell < maze.cellCount; cell++) {
      if (isSolid(last.board, cell) !== isSolid(board, cell)) flip(SLOTS * cell + WHOLE_CELL);
      const sides = maze.kind === 'walls' ? last.board.get(cell, OPEN) ^ board.get(cell, OPEN) : 0;
      for (let side = 0; sides >> side; side++)
        if ((sides >> side) & 1 && maze.neighbor(cell, side) > cell) flip(SLOTS * cell + side);
    }
    if (last.lighting?.flood)
      this.tints ??= Float32Array.from(last.board.looks.subarray(0, maze.cellCount), (look) =>
        fieldOf(look, TINT),
      );
  }

  private easeTints({ board, maze }: Scene, tints: Float32Array, seconds: number): Board {
    const eased = Object.assign(new Board(board.looks.slice(), maze.cellCount), {
      route: board.route,
      hasHeat: true,
    });
    const share = Math.max(0.1, 1 - Math.exp((-4 * seconds) / MELT_SECONDS));
    let isDone = true;
    for (let cell = 0; cell < maze.cellCount; cell++) {
      const tint = board.get(cell, TINT);
      // A cell that the flood does not reach has no color to come from or go to.
      const isNear = Math.abs(tint - tints[cell]) < 2 || Math.min(tint, tints[cell]) < FIRST_HEAT_TINT;
      tints[cell] += (tint - tints[cell]) * (isNear ? 1 : share);
      isDone &&= isNear;
      eased.set(cell, TINT, Math.round(tints[cell]));
    }
    if (isDone) this.tints = undefined;
    return isDone ? board : eased;
  }

  /** Draws what remains of the old walls, and of the old ways through the new ones. */
  private draw(ink: Ink, { board, maze, lighting }: Scene): void {
    const { view } = ink;
    const palette = currentPalette();
    const tones = new Tones(palette, lighting);
    for (const [slot, share] of view.cellSize < SMALLEST_OUTLINED ? [] : this.remains) {
      const [cell, side] = [Math.floor(slot / SLOTS), slot % SLOTS];
      if (side === WHOLE_CELL)
        ink.square(
          view.centerOf(cell),
          view.scale * share,
          isSolid(board, cell) ? palette.floor : palette.block,
        );
      else if (maze.neighbor(cell, side) !== NONE) {
        const isOpen = board.isOpen(maze, cell, maze.neighbor(cell, side));
        const line = shortened(
          sideOnCanvas(ink, cell, side),
          isOpen ? 1 - view.wallShare : share * Math.max(0, 1 - 2 * view.wallShare),
        );
        const [width, color] = isOpen
          ? [view.wallWidth * share, palette.wall]
          : [view.wallWidth + 1, tones.colorOf(board.looks[cell])];
        ink.segment(line[0], line[line.length - 1], width, color, 1, !isOpen);
      }
    }
  }
}

const isSolid = (board: Board, cell: Cell): boolean => board.get(cell, GROUND) === SOLID_GROUND;

const canMelt = ({ maze: before }: Scene, { maze }: Scene): boolean =>
  maze.cellCount <= MOST_CELLS && before.kind === maze.kind && isSameLayout(before, maze);

import { computed, signal } from '@preact/signals';
import {
  canToggle,
  type Edited,
  endsOf,
  isOpenAt,
  type Spot,
  withEndAt,
  withToggled,
} from '../../maze/edits.ts';
import { endNear } from '../../maze/ends.ts';
import { type Cell, NONE, type Point } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Palette } from '../../views/colors/palette.ts';
import { decorated } from '../../views/scene/scene.ts';
import type { View } from '../../views/scene/view.ts';
import { takeInHand } from '../document/hand.ts';
import { distanceToSide, nearestWall } from '../drawing/wall-geometry.ts';
import type { Tool } from '../stage/gestures.ts';
import type { Picture } from '../stage/picture.ts';
import { words } from '../text/words.ts';
import { drawEdits, drawSpot } from './draw-edits.ts';

/** How near a press must be to an end, in CSS pixels, where cells are too small for that to be half a cell. */
const END_REACH_PX = { mouse: 12, touch: 22 };
/** How near a click must be to a wall, in cells. The middle of a cell is left for inspecting it. */
const WALL_REACH = { mouse: 0.18, touch: 0.27 };

/** The maze that hands can change. Hands follow any signals that these functions read. */
export interface HandsInputs {
  /** The maze with its edits, or undefined while the picture shows none that can be touched. */
  edited(): Edited | undefined;
  /** Changes that name the same gesture are undone together. */
  setEdits(edits: string, gesture?: symbol): void;
  palette(): Palette;
}

/** Drags a maze's ends, and opens and shuts its walls, on any stage. */
export class Hands implements Tool {
  private readonly hovering = signal<{ point: Point; view: View } | undefined>(undefined);
  private readonly held = signal<{ end: number; gesture: symbol; editsBefore: string } | undefined>(
    undefined,
  );
  private pointer: 'mouse' | 'touch' = 'mouse';
  private readonly hoveredEnd = computed(() => this.hovering.value && this.endAt(this.hovering.value));
  /** What a click would open or shut. */
  readonly hoveredSpot = computed(() =>
    this.hovering.value && this.hoveredEnd.value === undefined ? this.spotAt(this.hovering.value) : undefined,
  );

  constructor(private readonly inputs: HandsInputs) {}

  get maze(): Maze | undefined {
    return this.inputs.edited()?.maze;
  }

  /** What a click would do, in words. */
  get hoveredAction(): string | undefined {
    const [spot, maze] = [this.hoveredSpot.value, this.maze];
    return spot && maze && words.touch[isOpenAt(maze, spot) ? 'shuts' : 'opens'];
  }

  /** Adds the marks of the edits, and of what a click would do. */
  over(picture: Picture): Picture {
    const [edited, spot, isHeld] = [
      this.inputs.edited(),
      this.hoveredSpot.value,
      this.held.value !== undefined,
    ];
    const cursor = isHeld ? 'grabbing' : this.hoveredEnd.value !== undefined ? 'grab' : spot && 'pointer';
    if (!edited || (!cursor && edited.spots.length === 0)) return picture;
    const { maze } = edited;
    const palette = this.inputs.palette();
    const scenes = picture.scenes.map((scene) =>
      // A large maze's run lags behind the end in hand, which must not.
      decorated(isHeld && scene.maze.cellCount === maze.cellCount ? { ...scene, maze } : scene, (ink) => {
        if (ink.view.grid.cellCount !== maze.cellCount) return;
        drawEdits(ink, edited, palette);
        if (spot) drawSpot(ink, spot, !isOpenAt(maze, spot), palette);
      }),
    );
    return { ...picture, scenes, cursor: cursor ?? picture.cursor };
  }

  hover(point: Point | undefined, view: View): void {
    this.pointer = 'mouse';
    this.hovering.value = point && { point, view };
  }

  press(point: Point, view: View, isTouch: boolean): boolean {
    this.pointer = isTouch ? 'touch' : 'mouse';
    const end = this.endAt({ point, view });
    if (end === undefined) return false;
    takeInHand();
    this.hovering.value = undefined;
    this.held.value = { end, gesture: Symbol(), editsBefore: this.inputs.edited()?.edits ?? '' };
    return true;
  }

  drag({ x, y }: Point, { grid, layout }: View): void {
    const held = this.held.peek();
    if (held && layout === grid) this.moveEnd(held.end, grid.locate(x, y), held.gesture);
  }

  release(isCancelled: boolean): void {
    const held = this.held.peek();
    this.held.value = undefined;
    if (held && isCancelled) this.inputs.setEdits(held.editsBefore, held.gesture);
  }

  tap(point: Point, view: View): boolean {
    // Until the pointer moves, the picture shows what the click did, and not what another would do.
    this.hovering.value = undefined;
    return this.toggle(this.spotAt({ point, view }));
  }

  /** Moves one of the maze's `endsOf`. Over a cell that cannot take it, the end stays where it was. */
  moveEnd(end: number, cell: Cell, gesture?: symbol): void {
    const edited = this.inputs.edited();
    if (edited && canTakeEnd(edited.maze, cell)) this.inputs.setEdits(withEndAt(edited, end, cell), gesture);
  }

  /** Returns false if the spot cannot be changed. */
  toggle(spot: Spot | undefined): boolean {
    const edited = this.inputs.edited();
    if (!edited || !spot || !canToggle(edited.maze, spot)) return false;
    this.inputs.setEdits(withToggled(edited, spot));
    return true;
  }

  private endAt({ point, view }: { point: Point; view: View }): number | undefined {
    const { maze } = this;
    if (!maze || view.layout !== view.grid) return undefined;
    const reach = Math.max(maze.kind === 'blocks' ? 0.5 : 0.38, END_REACH_PX[this.pointer] / view.cellSize);
    const cell = endNear(maze, point, reach);
    return cell === NONE ? undefined : endsOf(maze).indexOf(cell);
  }

  private spotAt({ point, view }: { point: Point; view: View }): Spot | undefined {
    const { maze } = this;
    if (!maze || view.layout !== view.grid) return undefined;
    const wall = maze.kind === 'walls' ? nearestWall(maze, point) : undefined;
    const isNear = wall && distanceToSide(maze.grid, wall, point) < WALL_REACH[this.pointer];
    const spot = isNear ? wall : { cell: maze.grid.locate(point.x, point.y) };
    return canToggle(maze, spot) ? spot : undefined;
  }
}

export const canTakeEnd = (maze: Maze, cell: Cell): boolean =>
  maze.isFloor(cell) && !endsOf(maze).includes(cell);

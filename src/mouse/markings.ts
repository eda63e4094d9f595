import { NONE, type Point } from '../maze/grids/grid.ts';
import type { Maze } from '../maze/maze.ts';
import type { Mark, MarkKind } from './commands.ts';
import { ahead, centerOf, spotNumber, spotNumbered } from './course.ts';

export interface Change {
  readonly of: MarkKind;
  readonly spot: Point;
  /** The spot's new value; empty where it was cleared. */
  readonly value: string;
}

/** The values of one kind by their spots' numbers, and what those that were touched had before. */
interface Sheet {
  readonly now: Map<number, string>;
  readonly before: Map<number, string>;
}

const newSheet = (): Sheet => ({ now: new Map(), before: new Map() });

/** What a mouse has drawn. Mice redraw the whole maze at every cell, so only the differences are passed on. */
export class Markings {
  private readonly sheets: Record<MarkKind, Sheet> = {
    wall: newSheet(),
    color: newSheet(),
    text: newSheet(),
  };

  constructor(private readonly maze: Maze) {}

  /** A mark outside the maze is ignored. */
  apply({ of, place, side, value }: Mark): void {
    const sheet = this.sheets[of];
    if (!place) for (const number of sheet.now.keys()) write(sheet, number, '');
    else if (this.maze.grid.cellAt(place.x, place.y) !== NONE) {
      const center = centerOf(place);
      write(sheet, spotNumber(this.maze, side === undefined ? center : ahead(center, side)), value);
    }
  }

  /** Returns the changes since the last call. */
  takeChanges(): Change[] {
    const changes: Change[] = [];
    for (const [of, { now, before }] of Object.entries(this.sheets) as [MarkKind, Sheet][]) {
      for (const [number, old] of before) {
        const value = now.get(number) ?? '';
        if (value !== old) changes.push({ of, spot: spotNumbered(this.maze, number), value });
      }
      before.clear();
    }
    return changes;
  }
}

function write({ now, before }: Sheet, number: number, value: string): void {
  const old = now.get(number) ?? '';
  if (old === value) return;
  if (!before.has(number)) before.set(number, old);
  if (value === '') now.delete(number);
  else now.set(number, value);
}

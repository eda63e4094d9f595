import type { Maze } from '../../maze/maze.ts';

/** In all the mazes kept; about 150 MB. */
const MOST_CELLS = 50_000_000;
const MOST_ENTRIES = 1000;

export interface Entry {
  readonly maze: Maze;
  /** Whether it grew out of the entry before, or took its place. */
  readonly continues: boolean;
}

/** Whole mazes to go back and forth between, one per gesture. */
export class History {
  private entries: Entry[] = [];
  private index = -1;

  get current(): Maze | undefined {
    return this.entries[this.index]?.maze;
  }

  can(direction: -1 | 1): boolean {
    return this.entries[this.index + direction] !== undefined;
  }

  /** `amends` replaces the current entry instead of adding one. */
  add(entry: Entry, amends = false): void {
    this.entries = [...this.entries.slice(0, this.index + (amends ? 0 : 1)), entry];
    let cells = this.entries.reduce((sum, { maze }) => sum + maze.cellCount, 0);
    while (cells > MOST_CELLS || this.entries.length > MOST_ENTRIES)
      cells -= this.entries.shift()?.maze.cellCount ?? 0;
    this.index = this.entries.length - 1;
  }

  /** The maze that this leads to, and whether it is the same drawing as the one just left. */
  go(direction: -1 | 1): Entry | undefined {
    if (!this.can(direction)) return undefined;
    const { continues } = this.entries[Math.max(this.index, this.index + direction)];
    this.index += direction;
    return { maze: this.entries[this.index].maze, continues };
  }
}

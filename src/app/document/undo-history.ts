import { NO_TWEAKS } from './outdated-tweaks.ts';
import type { OwnMaze } from './own-maze.ts';
import { isSameMaze, type MazeSettings } from './settings.ts';

/** The history keeps at most this many cells in all its mazes, which is about 150 MB. */
const MOST_CELLS = 50_000_000;
const MOST_VERSIONS = 1000;

/** The document's maze at one time. */
export interface Version {
  readonly recipe: MazeSettings;
  readonly own?: OwnMaze;
  /** The edits of the maze that Compare has to itself. */
  readonly raceEdits?: string;
  /** This number is shared by all versions of one maze, and by all mazes that one gesture passed through. */
  readonly mazeNumber: number;
}

/** Versions to go back and forth between, one per gesture. A change gives a new history. */
export class UndoHistory {
  constructor(
    readonly versions: readonly Version[],
    readonly index = versions.length - 1,
  ) {}

  get current(): Version {
    return this.versions[this.index];
  }

  /** The versions that redo would bring back. */
  get undone(): readonly Version[] {
    return this.versions.slice(this.index + 1);
  }

  can(direction: -1 | 1): boolean {
    return this.versions[this.index + direction] !== undefined;
  }

  go(direction: -1 | 1): UndoHistory {
    return this.can(direction) ? new UndoHistory(this.versions, this.index + direction) : this;
  }

  /** Puts the current version right, and keeps those before and after it. */
  correct(changes: Partial<Version>): UndoHistory {
    return new UndoHistory(this.versions.with(this.index, { ...this.current, ...changes }), this.index);
  }

  /** Adds a version, and drops the oldest if there are too many. With `amends`, it replaces the current version. */
  add(added: Omit<Version, 'mazeNumber'>, amends: boolean): UndoHistory {
    const { current, index } = this;
    const isOnlyTweaked = isSameMaze({ ...added.recipe, ...NO_TWEAKS }, { ...current.recipe, ...NO_TWEAKS });
    const goesOn = added.own?.id === current.own?.id && (added.own !== undefined || isOnlyTweaked);
    const mazeNumber = current.mazeNumber + (amends || goesOn ? 0 : 1);
    const versions = [...this.versions.slice(0, amends ? index : index + 1), { ...added, mazeNumber }];
    const cellsOf = (version: Version | undefined): number => version?.own?.maze.cellCount ?? 0;
    let cells = versions.reduce((sum, version) => sum + cellsOf(version), 0);
    while (cells > MOST_CELLS || versions.length > MOST_VERSIONS) cells -= cellsOf(versions.shift());
    return new UndoHistory(versions);
  }
}

import { packMaze, unpackMaze } from '../../formats/json/packed.ts';
import type { Maze } from '../../maze/maze.ts';
import { freshId } from './storage.ts';

export type Details = Pick<OwnMaze, 'id' | 'isDrawn' | 'isFromTest'>;

/** One state of a maze that the user drew or opened. It never changes. */
export class OwnMaze {
  /** The same for all states of one drawing. */
  readonly id: string;
  /** It belongs under Recent, unlike a file, a sample or a blank grid that nobody has drawn on. */
  readonly isDrawn: boolean;
  /** Testing a program opened it, as the smallest maze on which the program fails. */
  readonly isFromTest: boolean;
  private text: string | undefined;

  constructor(
    readonly maze: Maze,
    {
      id = freshId(),
      isDrawn = false,
      isFromTest = false,
      packed,
    }: Partial<Details & { packed: string }> = {},
  ) {
    this.id = id;
    this.isDrawn = isDrawn;
    this.isFromTest = isFromTest;
    this.text = packed;
  }

  static unpack(packed: string, details?: Partial<Details>): OwnMaze {
    return new OwnMaze(unpackMaze(packed), { ...details, packed });
  }

  /** As a link or the browser's storage holds it. */
  get packed(): string {
    this.text ??= packMaze(this.maze);
    return this.text;
  }

  get isPacked(): boolean {
    return this.text !== undefined;
  }

  /** The next state, after a change that does not make a drawing of it, such as moving an end. */
  adjusted(maze: Maze): OwnMaze {
    return new OwnMaze(maze, { id: this.id, isDrawn: this.isDrawn });
  }

  /** This state as one of a saved drawing. */
  savedAs(id: string): OwnMaze {
    return new OwnMaze(this.maze, { id, isDrawn: true, packed: this.text });
  }
}

import { packMaze, unpackMaze } from '../../formats/json/packed.ts';
import type { Maze } from '../../maze/maze.ts';
import { freshId } from './storage.ts';

export type Details = Pick<OwnMaze, 'id' | 'isDrawn' | 'isFromTest'>;

/** One immutable state of a maze that the user drew or opened. */
export class OwnMaze {
  /** All states of one drawing share this id. */
  readonly id: string;
  /** A drawn maze belongs under Recent, unlike a file, a sample or a blank grid that nobody has drawn on. */
  readonly isDrawn: boolean;
  /** A program's test opened this maze, as the smallest on which the program fails. */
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

  get packed(): string {
    this.text ??= packMaze(this.maze);
    return this.text;
  }

  get isPacked(): boolean {
    return this.text !== undefined;
  }

  /** Makes the next state of this maze, without turning it into a drawing. */
  adjusted(maze: Maze): OwnMaze {
    return new OwnMaze(maze, { id: this.id, isDrawn: this.isDrawn });
  }

  /** Makes this state part of the saved drawing `id`. */
  savedAs(id: string): OwnMaze {
    return new OwnMaze(this.maze, { id, isDrawn: true, packed: this.text });
  }
}

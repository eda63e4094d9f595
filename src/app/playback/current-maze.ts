import type { Recipe } from '../../algorithms/recipe.ts';
import type { Maze } from '../../maze/maze.ts';
import type { Recorder } from '../../timeline/recorder.ts';
import type { Recording } from '../../timeline/recording.ts';

/** Where the current maze comes from: a recipe, or the user's own hand or file. All modes share it. */
export class Source {
  /** The making of the maze, if it has a recipe. */
  generation: Recording | undefined;
  own: Maze | undefined;
  private readonly listeners: (() => void)[] = [];

  constructor(private readonly recorder: Recorder) {}

  /** Undefined while it is still being generated. */
  get maze(): Maze | undefined {
    return this.own ?? this.generation?.maze;
  }

  /** Equal for the same maze, even once it has been generated anew. */
  get identity(): Maze | string {
    return this.own ?? JSON.stringify(this.generation?.job ?? null);
  }

  generate(recipe: Recipe): void {
    const job = { kind: 'generate', recipe } as const;
    if (JSON.stringify(job) === JSON.stringify(this.generation?.job)) return;
    this.recorder.drop(this.generation);
    this.own = undefined;
    this.generation = this.recorder.record(job, () => this.announce());
    this.announce();
  }

  use(maze: Maze): void {
    this.recorder.drop(this.generation);
    this.generation = undefined;
    this.own = maze;
    this.announce();
  }

  /** The listener is called for a new maze, and whenever more of its making has arrived. */
  subscribe(listener: () => void): void {
    this.listeners.push(listener);
  }

  private announce(): void {
    for (const listener of this.listeners) listener();
  }
}

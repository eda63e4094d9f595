import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { Generation } from '../algorithms/generation.ts';
import { type Recipe, recipeOf } from '../algorithms/recipe.ts';
import { Lazy } from '../app/ui/lazy.ts';
import { unwrap } from '../library/arguments.ts';
import type { Maze } from '../maze/maze.ts';
import { type Message, reasonOf, refuse } from '../messages/message.ts';
import { type Attributes, readAttributes } from './attributes.ts';
import { OwnEvents } from './own-events.ts';
import type { FigureEvent } from './types.ts';

/** A value that is worked out from what the author gave, or else the reason why it cannot be. */
interface Outcome<Result> {
  readonly result?: Result;
  readonly fault?: Message;
}

function outcomeOf<Result>(work: () => Result): Outcome<Result> {
  try {
    return { result: work() };
  } catch (error) {
    return { fault: reasonOf(error) };
  }
}

const attempt = <Result>(work: () => Result): ReadonlySignal<Outcome<Result>> =>
  computed(() => outcomeOf(work));

export const DEFAULT_ATTRIBUTES = readAttributes({});

/** What the author has given a figure, as it was given and as it is understood. */
export class AuthorInput {
  readonly attributeTexts = signal<Readonly<Record<string, string>>>({});
  readonly mazeProperty = signal<unknown>(undefined);
  eventsProperty: Iterable<FigureEvent> | undefined;

  private readonly unpacker = new Lazy(() =>
    import('./packed-maze.ts').catch(() => ({ unpackMaze: (): Maze => refuse('figureFolderMissing') })),
  );
  private readonly readAttributes = attempt(() => readAttributes(this.attributeTexts.value));
  private readonly recipeText = computed(() => JSON.stringify(recipeOf(this.attributes)));
  private readonly givenMaze = computed(() => this.mazeProperty.value ?? this.attributeTexts.value.maze);
  private readonly readMaze = attempt(() => {
    const given = this.givenMaze.value;
    if (given === undefined) return undefined;
    return typeof given === 'string' ? this.unpacker.value?.unpackMaze(given) : unwrap(given);
  });
  private readonly readEvents = signal<Outcome<OwnEvents | undefined>>({});
  private readonly readGrid = attempt(() =>
    this.events?.builds ? (this.maze ?? new Generation(JSON.parse(this.recipeText.value)).maze) : undefined,
  );

  /** The events are read here and now, since their generator may itself read the figure. */
  setEvents(events: Iterable<FigureEvent> | undefined): void {
    this.eventsProperty = events;
    this.readEvents.value = outcomeOf(() => (events === undefined ? undefined : new OwnEvents(events)));
  }

  get attributes(): Attributes {
    return this.readAttributes.value.result ?? DEFAULT_ATTRIBUTES;
  }

  /** The maze to generate, unless the author has given one, or events that build one. */
  get recipe(): Recipe | undefined {
    return this.givenMaze.value === undefined && !this.grid ? recipeOf(this.attributes) : undefined;
  }

  get maze(): Maze | undefined {
    return this.readMaze.value.result;
  }

  get events(): OwnEvents | undefined {
    return this.readEvents.value.result;
  }

  /** The grid that the author's events build on, if they build. */
  get grid(): Maze | undefined {
    return this.readGrid.value.result;
  }

  get fault(): Message | undefined {
    return [this.readAttributes, this.readMaze, this.readEvents, this.readGrid]
      .map(({ value }) => value.fault)
      .find(Boolean);
  }
}

import type { MazeEvent } from '../../algorithms/common/events.ts';
import { ChangeLog, type LogClock } from '../../containers/change-log.ts';
import { Containers } from '../../containers/containers.ts';
import { LAYER_USES } from '../../containers/declaration.ts';
import type { Maze } from '../../maze/maze.ts';
import { codeOfOffset, FAR } from '../../maze/offsets.ts';
import { quote, refuse } from '../../messages/message.ts';
import { CELL_BITS, type Chunk, ESCAPE, type NewContainer } from '../trace/chunk.ts';
import { LayerReporter } from './layer-reporter.ts';
import { MANY, StepKinds } from './step-kinds.ts';

/** The first chunk is short, so that the first step shows at once. */
const STEPS_IN_FIRST_CHUNK = 128;
const STEPS_PER_CHUNK = 16_384;
const MOST_WORDS_PER_STEP = 4;

/** Packs the steps of any source into chunks. The source works with `make`'s containers, and reports each step. */
export class TraceWriter {
  readonly make: Containers;
  private readonly clock: LogClock = { time: 1, isCrowded: false };
  private readonly kinds = new StepKinds();
  private readonly layers: LayerReporter;
  private readonly cellCount: number;
  private readonly width: number;
  private stepsBefore = 0;
  private kindsSent = 0;
  private containersSeen = 0;

  // The steps of the chunk that is being written.
  private readonly words = new Int32Array(MOST_WORDS_PER_STEP * STEPS_PER_CHUNK);
  private wordCount = 0;
  private mostSteps = STEPS_IN_FIRST_CHUNK;
  private lookedAt = 0;
  private stepsByKind: number[] = [];
  private newContainers: NewContainer[] = [];

  constructor(maze: Maze, changesPerSnapshot?: number) {
    this.cellCount = maze.cellCount;
    this.make = new Containers(maze, (_, use) => new ChangeLog(LAYER_USES[use], this.clock));
    this.width = maze.width;
    this.layers = new LayerReporter(this.make.layers, changesPerSnapshot);
  }

  /** How many steps the chunk that is being written has. */
  get steps(): number {
    return this.clock.time - 1;
  }

  get isFull(): boolean {
    return this.clock.time > this.mostSteps || this.clock.isCrowded;
  }

  /** Closes the step that the changes since the last call belong to. */
  endStep(event: MazeEvent): void {
    const { words, kinds } = this;
    const places = event as Partial<Record<'cell' | 'to' | 'from', number>>;
    const cell = this.checked(places.cell ?? places.to);
    const from = this.checked(places.from ?? cell);
    const offsetCode = codeOfOffset(from - cell, this.width);
    const family = kinds.familyOf(event.type, event.line);
    const lookedAt = family.lookedAt < 0 ? (event.count ?? 0) >>> 0 : family.lookedAt;
    const kind = kinds.kindOf(family, offsetCode, from - cell, lookedAt);

    let at = this.wordCount;
    words[at++] = (Math.min(kind, ESCAPE) << CELL_BITS) | cell;
    if (kind >= ESCAPE) words[at++] = kind;
    if (offsetCode === FAR) words[at++] = from;
    if (lookedAt >= MANY) words[at++] = lookedAt;
    this.wordCount = at;

    this.clock.time++;
    this.lookedAt += lookedAt;
    if (kind === this.stepsByKind.length) this.stepsByKind.push(0);
    this.stepsByKind[kind]++;
    if (this.make.declarations.length > this.containersSeen) this.noteNewContainers();
  }

  /**
   * Packs the steps since the last call into a chunk. If the source `hasEnded`, its final changes join its
   * last step.
   */
  seal(hasEnded = false): Chunk {
    this.noteNewContainers();
    const { steps, stepsByKind, lookedAt, newContainers } = this;
    const words = this.words.slice(0, this.wordCount);
    const newKinds = this.kinds.all.slice(this.kindsSent);
    const layers = this.layers.takeUpdates(hasEnded ? steps : steps + 1);

    this.kindsSent += newKinds.length;
    this.stepsBefore += steps;
    this.mostSteps = STEPS_PER_CHUNK;
    Object.assign(this.clock, { time: 1, isCrowded: false });
    [this.wordCount, this.lookedAt, this.newContainers] = [0, 0, []];
    this.stepsByKind = stepsByKind.map(() => 0);
    return { words, steps, stepsByKind, lookedAt, newKinds, newContainers, layers };
  }

  private checked(cell: number | undefined): number {
    if (cell === undefined || cell >>> 0 !== cell || cell >= this.cellCount)
      refuse('stepOutsideMaze', this.stepsBefore + this.clock.time, quote(cell));
    return cell;
  }

  private noteNewContainers(): void {
    const step = this.stepsBefore + this.steps;
    for (const declaration of this.make.declarations.slice(this.containersSeen))
      this.newContainers.push({ declaration, step: step === 1 ? 0 : step });
    this.containersSeen = this.make.declarations.length;
  }
}

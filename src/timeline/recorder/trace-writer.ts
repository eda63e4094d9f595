import type { MazeEvent } from '../../algorithms/common/events.ts';
import { Containers } from '../../containers/containers.ts';
import { Layer } from '../../containers/layer.ts';
import { LOW_22, Log } from '../../containers/log.ts';
import type { Maze } from '../../maze/maze.ts';
import { quote, refuse } from '../../messages/message.ts';
import { type Birth, type Chunk, ESCAPE, type Snapshot, wallOf } from '../trace/chunk.ts';
import { FAR, MANY, StepKinds } from './step-kinds.ts';

/** The first chunk is short, so that the first step shows at once. */
const STEPS_IN_FIRST_CHUNK = 128;
const STEPS_PER_CHUNK = 8192;
const WORDS_PER_CHUNK = 1 << 17;
/** A seek crosses half of this in a frame or two. */
const WORDS_PER_SNAPSHOT = 4_100_000;

/** Packs the steps of any source into chunks. The source works with `make`'s containers, and reports each step. */
export class TraceWriter {
  readonly make: Containers;
  private readonly log = new Log();
  private readonly kinds: StepKinds;
  private readonly cellCount: number;
  private stepsBefore = 0;
  private wordsSinceSnapshot = 0;
  private readonly sent = { kinds: 0, layers: 0 };
  private declared = 0;

  // Of the chunk in hand.
  private steps = 0;
  private words = 0;
  private lookedAt = 0;
  private stepsByKind: number[] = [];
  private births: Birth[] = [];

  constructor(
    maze: Maze,
    isListed?: (name: string) => boolean,
    private readonly wordsPerSnapshot = WORDS_PER_SNAPSHOT,
  ) {
    this.cellCount = maze.cellCount;
    this.make = new Containers(maze.cellCount, this.log, isListed);
    this.kinds = new StepKinds(maze.width);
  }

  get isEmpty(): boolean {
    return this.steps === 0;
  }

  get isFull(): boolean {
    return (
      this.steps === (this.stepsBefore === 0 ? STEPS_IN_FIRST_CHUNK : STEPS_PER_CHUNK) ||
      this.words >= WORDS_PER_CHUNK
    );
  }

  /** Closes the step that the changes since the last call belong to. */
  endStep(event: MazeEvent): void {
    const { log, kinds } = this;
    const places = event as Partial<Record<'cell' | 'to' | 'from', number>>;
    const cell = this.checked(places.cell ?? places.to);
    const from = this.checked(places.from ?? cell);
    const offsetCode = kinds.codeOf(from - cell);
    const wall = offsetCode === FAR ? 0 : wallOf(log.lastBit, cell, from);
    const family = kinds.familyOf(event.type, event.line, wall);
    const lookedAt = family.lookedAt < 0 ? (event.count ?? 0) >>> 0 : family.lookedAt;
    const kind = kinds.kindOf(family, offsetCode, from - cell, lookedAt);

    if (kind < ESCAPE && cell <= LOW_22) {
      if (wall !== 0) log.dropLastBit();
      log.put((kind << 22) | cell);
    } else {
      log.put(ESCAPE << 22);
      log.putPair(kind, cell);
    }
    if (offsetCode === FAR) log.put(from);
    if (lookedAt >= MANY) log.put(lookedAt);

    this.steps++;
    this.words = log.length;
    this.lookedAt += lookedAt;
    if (kind === this.stepsByKind.length) this.stepsByKind.push(0);
    this.stepsByKind[kind]++;
    if (this.make.declarations.length > this.declared) this.noteBirths();
  }

  /** The steps since the last call. Changes after the last of them belong to no step, and are dropped. */
  seal(): Chunk {
    const { steps, stepsByKind, lookedAt, births, sent, make } = this;
    const isAtStep = this.words === this.log.length;
    const words = this.log.takeFirst(this.words);
    const newKinds = this.kinds.all.slice(sent.kinds);
    const layers = make.layers.map((layer, id) =>
      layer instanceof Layer ? layer.words.length : id < sent.layers ? 0 : layer.slice(),
    );
    this.wordsSinceSnapshot += words.length;
    const snapshot = isAtStep ? this.snapshotIfDue() : undefined;

    Object.assign(sent, { kinds: this.kinds.all.length, layers: layers.length });
    this.stepsBefore += steps;
    [this.steps, this.words, this.lookedAt, this.births] = [0, 0, 0, []];
    this.stepsByKind = stepsByKind.map(() => 0);
    return { words, steps, stepsByKind, lookedAt, newKinds, births, layers, snapshot };
  }

  private checked(cell: number | undefined): number {
    if (cell === undefined || cell >>> 0 !== cell || cell >= this.cellCount)
      refuse('stepOutsideMaze', this.stepsBefore + this.steps + 1, quote(cell));
    return cell;
  }

  private noteBirths(): void {
    const step = this.stepsBefore + this.steps;
    for (const declaration of this.make.declarations.slice(this.declared))
      this.births.push({ declaration, step: step === 1 ? 0 : step });
    this.declared = this.make.declarations.length;
  }

  /** Snapshots never take more than two thirds of what the steps do. */
  private snapshotIfDue(): Snapshot | undefined {
    const changing = this.make.layers.map((layer) => (layer instanceof Layer ? layer.words : undefined));
    const size = changing.reduce((sum, words) => sum + (words?.length ?? 0), 0);
    if (this.wordsSinceSnapshot < Math.max(this.wordsPerSnapshot, 1.5 * size)) return undefined;
    this.wordsSinceSnapshot = 0;
    return changing.map((words) => words?.slice());
  }
}

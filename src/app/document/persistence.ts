import { batch, effect, untracked } from '@preact/signals';
import { withDiagonals } from '../../algorithms/solving.ts';
import type { Size } from '../../maze/grids/grid.ts';
import { type Message, reasonOf, refuse } from '../../messages/message.ts';
import { Address } from './address.ts';
import type { Autosave } from './autosave.ts';
import { type Kept, MazeDocument } from './document.ts';
import { isInHand } from './hand.ts';
import { type Link, readLink, writeLink } from './link.ts';
import type { OwnMaze } from './own-maze.ts';
import { restoreUndo, saveUndo } from './saved-undo.ts';
import type { DocumentState } from './state.ts';
import type { UndoHistory } from './undo-history.ts';

/** A larger maze takes so long to pack that packing waits for a pause in the drawing. */
const MOST_CELLS_PACKED_AT_ONCE = 150_000;
const PAUSE_MS = 800;

export interface Surroundings {
  readonly autosave: Autosave;
  report(problem: Message): void;
  /** The size of maze for a link that names none. */
  freshSize(): Size;
}

/** Keeps a document in the address and the browser's storage, and follows links into it. */
export class Persistence {
  private readonly address = new Address();
  private unwritten: Kept | undefined;
  private written: DocumentState | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  private constructor(
    readonly doc: MazeDocument,
    private readonly surroundings: Surroundings,
  ) {
    this.address.markFollowed(pageOf(doc.kept));
    effect(() => {
      // The end of a drag runs this effect again, which writes what the drag has held back.
      void isInHand.value;
      const { state, history } = doc.kept;
      untracked(() => this.note(state, history));
    });
  }

  /** Opens the document that the address holds. */
  static async open(surroundings: Surroundings): Promise<Persistence> {
    const { autosave, report } = surroundings;
    const earlier = await restoreUndo();
    const saved = earlier ? autosave.recent.list() : [];
    for (const { own } of earlier?.versions ?? []) if (own?.isDrawn) autosave.recognize(own, saved);
    const { state, problems } = await readAddress(surroundings, earlier);
    const persistence = new Persistence(new MazeDocument(state, report, earlier), surroundings);
    for (const problem of problems) report(problem);
    return persistence;
  }

  /** Call when the address has changed: by a link, or by Back or Forward. */
  async follow(): Promise<void> {
    const { doc, surroundings } = this;
    this.flush();
    const { state, problems } = await readAddress(surroundings, doc.kept.history);
    batch(() => {
      doc.load(state);
      this.address.markFollowed(pageOf(doc.kept));
    });
    for (const problem of problems) surroundings.report(problem);
  }

  /** Saves the latest change now, even if it was waiting for a pause in the drawing. */
  flush(): void {
    clearTimeout(this.timer);
    if (!this.unwritten) return;
    const { state, history } = this.unwritten;
    const isMinor = (['settings', 'own', 'race'] as const).every(
      (name) => state[name] === this.written?.[name],
    );
    [this.written, this.unwritten] = [state, undefined];
    const hash = writeLink({ ...state, ...this.surroundings.autosave.save(history) });
    this.address.show({ hash, page: pageOf({ state, history }), isMinor });
  }

  leave(): void {
    this.flush();
    this.address.write(true);
    saveUndo(this.doc.kept.history);
  }

  private note(state: DocumentState, history: UndoHistory): void {
    if (this.unwritten && pageOf(this.unwritten) !== pageOf({ state, history })) this.flush();
    this.unwritten = { state, history };
    clearTimeout(this.timer);
    const { own } = state;
    const isQuick = !own || own.isPacked || own.maze.cellCount <= MOST_CELLS_PACKED_AT_ONCE;
    // Writing the address costs part of a frame, which a drag cannot spare.
    if (isQuick && !isInHand.value) this.flush();
    else this.timer = setTimeout(() => this.flush(), PAUSE_MS);
  }
}

/**
 * Back and Forward step through mazes, and through the beats of a lesson. A frame shares its history with the page
 * around it, so there it is all one page.
 */
const pageOf = ({ state: { settings }, history }: Kept): string =>
  settings.embed || globalThis.parent !== globalThis.window
    ? ''
    : [history.current.mazeNumber, settings.lesson, settings.beat].join();

async function readAddress(
  surroundings: Surroundings,
  history: UndoHistory | undefined,
): Promise<{ state: DocumentState; problems: Message[] }> {
  const { hash } = location;
  const problems: Message[] = [];
  const link = readLink(hash, (problem) => problems.push(problem), surroundings.freshSize());
  const { maze, drawing, ...rest } = link;
  let own: OwnMaze | undefined;
  try {
    if ((maze ?? drawing) !== undefined) own = await ownMazeOf(link, surroundings.autosave, history);
  } catch (error) {
    problems.push(reasonOf(error));
    // A link whose maze cannot be read must not take away the one that is there.
    own = history?.current.own;
  }
  // The address may have changed while the maze was loading, and then the newer link is read instead.
  return location.hash === hash ? { state: { ...rest, own }, problems } : readAddress(surroundings, history);
}

async function ownMazeOf(
  { maze, drawing = '', settings }: Link,
  autosave: Autosave,
  history: UndoHistory | undefined,
): Promise<OwnMaze> {
  const { OwnMaze } = await import('./own-maze.ts');
  const inMemory = history?.versions.findLast(({ own }) => own?.id === drawing)?.own;
  const packed = maze ?? autosave.find(drawing) ?? inMemory?.packed ?? refuse('drawingMissing');
  const own = OwnMaze.unpack(packed);
  const moving = withDiagonals(own.maze, own.maze.diagonal || settings.diagonal);
  return autosave.recognize(moving === own.maze ? own : own.adjusted(moving));
}

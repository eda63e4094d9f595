import type { ChangeLog } from '../../containers/change-log.ts';
import type { Layer } from '../../containers/layer.ts';
import type { LayerUpdate } from '../trace/chunk.ts';

/** A layer gets a snapshot after at least this many changes. A seek replays half as many in about a millisecond. */
const CHANGES_PER_SNAPSHOT = 1 << 19;
/** A snapshot is worth its memory only after this many changes for each word of its layer. */
const CHANGES_PER_WORD = 2;

/** Collects each layer's changes for the next chunk, and adds a snapshot when one is due. */
export class LayerReporter {
  /** What earlier chunks said of each layer, indexed by layer id. */
  private readonly sent: { words: Int32Array; changesSinceSnapshot: number }[] = [];

  constructor(
    private readonly layers: readonly Layer[],
    private readonly changesPerSnapshot = CHANGES_PER_SNAPSHOT,
  ) {}

  /** Empties the layers' logs. Changes that were made after the step at `lastTime` count as that step's. */
  takeUpdates(lastTime: number): LayerUpdate[] {
    return this.layers.flatMap(({ words, log }, id): LayerUpdate[] => {
      if (this.sent[id]?.words === words && !log?.length) return [];
      const changesSinceSnapshot = (this.sent[id]?.changesSinceSnapshot ?? 0) + (log?.length ?? 0);
      const hasSnapshot = !log || this.isSnapshotDue(log, words, changesSinceSnapshot);
      this.sent[id] = { words, changesSinceSnapshot: hasSnapshot ? 0 : changesSinceSnapshot };
      const changes = log && { kind: log.kind, ...log.take(lastTime) };
      return [{ id, length: words.length, changes, snapshot: hasSnapshot ? words.slice() : undefined }];
    });
  }

  /** A layer of joins never gets a snapshot: there are fewer joins than cells. */
  private isSnapshotDue({ kind }: ChangeLog, words: Int32Array, changes: number): boolean {
    return kind !== 'joins' && changes >= Math.max(this.changesPerSnapshot, CHANGES_PER_WORD * words.length);
  }
}

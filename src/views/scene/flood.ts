import type { Board } from '../../timeline/board/board.ts';
import { paintHeat } from '../../timeline/board/heat.ts';
import type { Recording } from '../../timeline/recording.ts';
import type { Replay } from '../../timeline/replay.ts';
import { plainScene } from './scene.ts';

export const FLOOD_SECONDS = 2.4;
/** Measuring the distances of more cells than this is spread over frames. */
const CELLS_PER_FRAME = 1 << 20;

/** A run's colors of distance from the start: as a heat map under its marks, and as the flood that ends it. */
export class Flood {
  hasHeatMap = false;
  /** How far the flood has come, from 0 to 1. */
  share = 0;
  isBusy = false;
  /** Where the flood stands once it is due. Only a run that is played to its end sees it begin from 0. */
  private progress = 1;
  private painting: ReturnType<typeof paintHeat> | undefined;
  private finished: Board | undefined;

  constructor(
    private readonly recording: Recording,
    private readonly replay: Replay,
  ) {}

  /** A generator's own board has its regions in the tints, so its flood gets another. */
  get board(): Board {
    const { job, maze } = this.recording;
    if (job.kind === 'generate' && maze) this.finished ??= plainScene(maze).board;
    return this.finished ?? this.replay.board;
  }

  rewind(): void {
    this.progress = 0;
  }

  /** Returns true if the picture changed. */
  advance(wantsHeatMap: boolean, isDue: boolean, seconds: number, duration = FLOOD_SECONDS): boolean {
    const before = [this.hasHeatMap, this.share];
    const isWanted = wantsHeatMap || isDue;
    if (isWanted)
      this.painting ??= paintHeat(this.board, this.recording.maze ?? this.replay.maze, CELLS_PER_FRAME);
    const isPainted = isWanted && this.painting?.next().done === true;
    this.progress = isDue ? Math.min(1, this.progress + (isPainted ? seconds / duration : 0)) : 1;
    this.hasHeatMap = wantsHeatMap && isPainted;
    this.share = isDue && isPainted ? this.progress : 0;
    this.isBusy = (isWanted && !isPainted) || this.progress < 1;
    return before[0] !== this.hasHeatMap || before[1] !== this.share;
  }
}

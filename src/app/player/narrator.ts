import { signal } from '@preact/signals';
import type { Clock } from '../../timeline/clock/clock.ts';
import type { Pacing, Presenter } from '../../views/scene/presenter.ts';
import { wantsStillness } from '../ui/media.ts';
import type { Projection } from './projector.ts';
import type { Playlist, Run } from './run.ts';

/** Above this many steps a second, text changes only a few times a second, so that it can be read. */
const FASTEST_READABLE = 12;
const BLURRED_TEXT_SECONDS = 0.14;

/** The step that the page's words describe. Views that put a step into words follow this, and not the clock. */
export interface Narration {
  readonly playlist: Playlist;
  readonly step: number;
  /** The run that the step belongs to. This and the presenter are undefined in a race, and for a run that was refused. */
  readonly run: Run | undefined;
  readonly presenter: Presenter | undefined;
  /** The presenter whose board is in the picture. */
  readonly pictured: Presenter | undefined;
  readonly isAtEnd: boolean;
  /** The step is about to change again. */
  readonly isPassing: boolean;
  /** Steps pass too quickly for each to be read. */
  readonly isBlur: boolean;
  /** All cells have their colors. In a huge maze that takes several frames. */
  readonly isPainted: boolean;
  /** What the picture shows of the step, which the legend follows. */
  readonly stage: Presenter['stage'] | undefined;
  /** The last narration was of an adjacent step, so the difference can be animated. */
  readonly isNextStep?: boolean;
}

/** Decides when the page's words are rewritten: when what they say has changed, and no faster than they can be read. */
export class Narrator {
  readonly narration = signal<Narration | undefined>(undefined);
  private secondsSinceTold = 0;

  /** Returns false if there is news that must wait for a later frame. */
  tell(playlist: Playlist, { run, presenter, pictured }: Projection, clock: Clock, pacing: Pacing): boolean {
    const last = this.narration.peek();
    const now: Narration = {
      playlist,
      step: clock.step,
      run,
      presenter,
      pictured: pictured[0],
      isAtEnd: clock.isAtEnd,
      isPassing: clock.direction !== 0 || clock.isWaiting,
      isBlur: pacing.stepsPerSecond > FASTEST_READABLE,
      isPainted: presenter?.replay.isPainted !== false,
      stage: pictured[0]?.stage,
    };
    this.secondsSinceTold += pacing.seconds;
    if (last && Object.entries(now).every(([name, value]) => value === last[name as keyof Narration]))
      return true;
    if (now.isBlur && last?.presenter === presenter && this.secondsSinceTold < BLURRED_TEXT_SECONDS)
      return false;
    const isAdjacent = last?.presenter === presenter && Math.abs(now.step - (last?.step ?? now.step)) === 1;
    this.narration.value = { ...now, isNextStep: isAdjacent && !now.isBlur && !wantsStillness() };
    this.secondsSinceTold = 0;
    return true;
  }

  clear(): void {
    this.narration.value = undefined;
  }
}

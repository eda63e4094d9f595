import type { MazeEvent } from '../algorithms/common/events.ts';
import type { Maze } from '../library/types.ts';

type WithoutLine<Event> = Event extends unknown ? Omit<Event, 'line'> & { readonly line?: number } : never;

/** One of the library's events. A figure needs no `line`. */
export type FigureEvent = WithoutLine<MazeEvent>;

/** The `<maze-figure>` element. It fires `step` whenever its step changes, and `end` when that is the last. */
export interface MazeFigure extends HTMLElement {
  /** The step on show, from 0 to `steps`. Setting it pauses the figure. */
  get step(): number;
  set step(step: number | 'end');
  /** How many steps there are. Reading it computes any that are still missing. */
  readonly steps: number;
  /** The finished maze, or undefined if there is none. A maze from the library takes the place of the attributes' maze. */
  maze: Maze | undefined;
  /** The steps of your own algorithm, which are played in place of the built-in ones. */
  events: Iterable<FigureEvent> | undefined;
  play(): void;
  pause(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'maze-figure': MazeFigure;
  }
}

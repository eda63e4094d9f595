import type { SolverId } from '../../algorithms/catalogue.ts';
import type { Outcome } from '../../algorithms/common/algorithm.ts';
import type { Overrules } from '../../algorithms/common/guides.ts';
import type { Recipe } from '../../algorithms/recipe.ts';
import type { Rules } from '../../algorithms/solving.ts';
import type { MazeData } from '../../maze/maze.ts';
import type { Message } from '../../messages/message.ts';
import type { Chunk } from '../trace/chunk.ts';
import type { Sample } from './curve-sampler.ts';

// These types are the messages between the page and the recording worker.

/** The most memory that all traces together may take. */
export const TRACE_BUDGET_MB = 600;

export type Job = { readonly overrules?: Overrules } & (
  | { readonly kind: 'generate'; readonly recipe: Recipe }
  | { readonly kind: 'solve'; readonly maze: MazeData; readonly solver: SolverId; readonly rules: Rules }
);

/** How a solver's run ended. */
export interface SolveResult {
  readonly outcome: Outcome;
  readonly moves: number;
  readonly cost: number;
  readonly examined: number;
  /** The cost of a cheapest route, or 0 if there is none. */
  readonly bestCost: number;
}

export type Report =
  /** The maze, the number of its cells that are not masked out, and their looks, all before the first step. */
  | {
      readonly kind: 'opened';
      readonly maze: MazeData;
      readonly cells: number;
      readonly looks: Uint32Array<ArrayBuffer>;
    }
  /** `largestList` is the most entries that any list beside the picture has held so far. */
  | {
      readonly kind: 'steps';
      readonly chunk: Chunk;
      readonly samples: readonly Sample[];
      readonly largestList?: number;
    }
  /** `steered` lists the steps at which the job's overrules could be followed. */
  | { readonly kind: 'generated'; readonly maze: MazeData; readonly steered?: readonly number[] }
  | { readonly kind: 'solved'; readonly verdict: SolveResult; readonly steered?: readonly number[] }
  | { readonly kind: 'failed'; readonly reason: Message };

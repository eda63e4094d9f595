import { GENERATORS, SOLVERS } from '../algorithms/catalogue.ts';
import type { Algorithm } from '../algorithms/common/algorithm.ts';
import type { DialValues } from '../algorithms/common/dials.ts';
import { pickOptions } from '../algorithms/common/options.ts';
import { Maze, type MazeData } from '../maze/maze.ts';
import type { Message } from '../messages/message.ts';
import type { Sample } from './recorder/curve-sampler.ts';
import type { Job, Report, SolveResult } from './recorder/job.ts';
import { Replay, type Setup } from './replay.ts';

/** A user's program is run elsewhere, and its reports are handed to the recording. */
export interface ProgramJob {
  readonly kind: 'program';
  readonly name: string;
  readonly maze: MazeData;
}

export type AnyJob = Job | ProgramJob;

export const algorithmOf = (job: Job): Algorithm =>
  job.kind === 'generate' ? GENERATORS[job.recipe.algorithm] : SOLVERS[job.solver];

/** The values of the dials that a job's algorithm has. */
export const dialsOf = (job: Job): DialValues =>
  pickOptions(algorithmOf(job).dials, job.kind === 'generate' ? job.recipe : job.rules);

function setupOf(job: AnyJob): Setup {
  if (job.kind === 'program') return {};
  const keeps = Object.keys(algorithmOf(job).keeps);
  return { keeps, dials: dialsOf(job), rules: job.kind === 'solve' ? job.rules : undefined };
}

/** A recording holds the steps and the result of one job, as far as they have arrived. */
export class Recording {
  replay: Replay | undefined;
  /** The points of the curve on the timeline. */
  readonly samples: Sample[] = [];
  /** A generator's finished maze. */
  maze: Maze | undefined;
  verdict: SolveResult | undefined;
  /** The steps that were steered, once the run has ended. */
  steered: readonly number[] = [];
  /** Why the job stopped early. The steps before that can still be played. */
  failure: Message | undefined;
  isComplete = false;

  constructor(readonly job: AnyJob) {}

  get length(): number {
    return this.replay?.trace.length ?? 0;
  }

  /** The length of the complete recording, or until then a guess that is always more than has arrived. */
  get expectedLength(): number {
    if (this.isComplete) return this.length;
    const { job } = this;
    const cells = this.replay?.cells ?? 0;
    const guess = job.kind === 'generate' ? GENERATORS[job.recipe.algorithm].expectedSteps(cells) : cells;
    return Math.ceil(Math.max(guess, this.length * 1.02 + 1));
  }

  /** Takes in one report. A program's `display` must be passed in, since it is known only once the program has run. */
  receive(
    report: Report,
    display = this.job.kind === 'program' ? undefined : algorithmOf(this.job).display,
  ): void {
    const { job } = this;
    this.isComplete ||= report.kind !== 'opened' && report.kind !== 'steps';
    if ('steered' in report) this.steered = report.steered ?? [];
    if (report.kind === 'opened') {
      if (!display) return;
      this.replay = new Replay(Maze.from(report.maze), report.cells, display, report.looks, setupOf(job));
    } else if (report.kind === 'steps') {
      this.replay?.append(report.chunk);
      this.samples.push(...report.samples);
    } else if (report.kind === 'generated') {
      this.maze = Maze.from(report.maze);
      this.replay?.settleColors();
    } else if (report.kind === 'solved') this.verdict = report.verdict;
    else this.failure = report.reason;
  }
}

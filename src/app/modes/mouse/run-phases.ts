import { distancesFrom } from '../../../maze/distances.ts';
import { cellAtSpot } from '../../../mouse/course.ts';
import type { RecordedRun } from '../../../mouse/recorded-run.ts';
import type { Profile } from '../../player/profile.ts';
import type { ProfiledPhase } from '../../player/run.ts';
import { words } from '../../text/words.ts';

const POINTS = 120;

/** Cuts a mouse's steps into a phase for each run, which lasts until the next begins. */
export class RunPhases {
  /** The step before each run's first move. The first run begins at 0. */
  private readonly starts = [0];
  private readonly crashes: number[] = [];
  private readonly movesToGoal: Int32Array;
  private readonly farthest: number;
  private known = 0;

  constructor(private readonly run: RecordedRun) {
    const { moves, reached } = distancesFrom(run.maze, run.maze.goals[0]);
    this.movesToGoal = moves;
    this.farthest = Math.max(1, moves[reached[reached.length - 1]]);
  }

  /** Makes at most `most` phases, the last of which holds all remaining runs. */
  cut(most: number): ProfiledPhase[] {
    this.catchUp();
    const starts = this.starts.slice(0, most);
    const spans = starts.map((start, i) => [start, starts[i + 1] ?? this.known]);
    return spans.map(([start, end], i) => {
      const isLast = i === spans.length - 1;
      return {
        name: 'run',
        label: words.mouse.phase(i + 1, isLast ? this.starts.length : i + 1),
        length: end - start,
        expectedLength: end - start,
        isComplete: !isLast || this.run.ending !== undefined,
        profile: this.profileOf(start, end),
      };
    });
  }

  private catchUp(): void {
    const { steps, recording } = this.run;
    for (; this.known < recording.length; this.known++) {
      const [{ score: before }, { score }] = [steps[this.known], steps[this.known + 1]];
      if (score.runs > Math.max(1, before.runs)) this.starts.push(this.known);
      if (score.crashes > before.crashes) this.crashes.push(this.known + 1);
    }
  }

  private profileOf(start: number, end: number): Profile {
    const { steps, maze } = this.run;
    const curve = Array.from({ length: POINTS + 1 }, (_, point) => {
      const { pose } = steps[start + Math.round(((end - start) * point) / POINTS)];
      return Math.max(0, this.movesToGoal[cellAtSpot(maze, pose)]) / this.farthest;
    });
    const crashes = this.crashes.filter((step) => step > start && step <= end);
    const places = crashes.map((step) => Math.round((POINTS * (step - start)) / (end - start)) / POINTS);
    return { curve, ticks: [...new Set(places)], caption: words.mouse.caption(start === 0, crashes.length) };
  }
}

import { drain } from '../../algorithms/common/algorithm.ts';
import { Containers } from '../../containers/containers.ts';
import type { Corrections } from '../cells/corrections.ts';
import type { FoundMaze } from '../cells/find-mazes.ts';
import { countSymbols } from '../cells/grids.ts';
import { readKept } from '../cells/read-kept.ts';
import { type Reading, readMaze } from '../cells/read-maze.ts';
import type { Survey } from '../cells/survey.ts';
import { finding, type Judgment } from '../verdict/findings.ts';
import { ask } from '../verdict/questions.ts';
import type { Subject } from './judge.ts';
import { drawAndJudge } from './pass.ts';
import type { Assumptions, Request } from './result.ts';

const MOST_SYMBOLS_OFFERED = 6;

/** The part of a script's run in which it works on one maze. */
export class Turn {
  private readonly reading: Reading;

  constructor(
    private readonly request: Request,
    private readonly survey: Survey,
    private readonly found: FoundMaze,
    private readonly corrections: Corrections,
  ) {
    this.reading = this.read(corrections);
  }

  /** The turn as it is read, or as it would be with a rival wall or order. */
  subject(rival?: Corrections): Subject {
    const corrections = { ...this.corrections, ...rival };
    const reading = rival ? this.read(corrections) : this.reading;
    // A recording needs ends before the script has shown its own.
    Object.assign(reading.maze, { start: 0, goals: [0] });
    return { ...reading, reading, corrections };
  }

  /**
   * What was assumed of this maze. Passing a `judgment` spares a pass over the run, if the turn has just been
   * drawn.
   */
  assumptions(judgment = this.judge()): Assumptions {
    const { use, wall, axes, maze, kept } = this.reading;
    const symbols = countSymbols(use.symbols)
      // A symbol that only one cell has marks an end, and is not offered as the wall.
      .filter(([, count], i) => i < 2 || count > 1)
      .slice(0, kept ? 0 : MOST_SYMBOLS_OFFERED)
      .map(([symbol]) => symbol);
    const isRowFirst = axes.hasRowFirst(axes.mainForm ?? 'pair');
    return {
      name: use.name,
      form: kept?.form ?? 'symbols',
      // Keys that count from 1 leave a row and a column out.
      width: maze.width - Number(!maze.has(0)),
      height: maze.height - Number(!maze.has(0)),
      wall,
      symbols,
      isRowFirst,
      judgment: this.askAmongRivals(judgment),
    };
  }

  private read(corrections: Corrections): Reading {
    const { found, survey } = this;
    if (found.kept) return readKept(found, found.kept, survey, corrections);
    return readMaze(found, survey, corrections, this.request.language === 'python');
  }

  private judge(rival?: Corrections): Judgment {
    const subject = this.subject(rival);
    return drain(drawAndJudge(this.request, this.survey, subject, new Containers(subject.maze))).judgment;
  }

  /** Asks which wall or which order is meant, if another that the evidence leaves open changes the grade. */
  private askAmongRivals(judgment: Judgment): Judgment {
    const { grade, route, findings } = judgment;
    // A legal route settles both the wall and the order, and a crash depends on neither.
    const isSettled =
      (grade !== 'wrong' && route !== undefined) ||
      findings.some(({ key }) => key === 'error' || key === 'stopped');
    if (grade === 'unknown' || isSettled) return judgment;
    const rival = this.reading.rivals.find((each) => ![grade, 'unknown'].includes(this.judge(each).grade));
    if (!rival) return judgment;
    const { wall, isRowFirst } = rival;
    if (isRowFirst !== undefined) {
      const orders = [!isRowFirst, isRowFirst].map((each) => ({
        label: finding('useOrder', each),
        correction: { isRowFirst: each },
      }));
      return ask(finding('whichOrder'), orders, judgment);
    }
    const walls = [this.reading.wall, wall].map((each) => ({
      label: finding('useWall', each ?? undefined),
      correction: { wall: each ?? null },
    }));
    return ask(finding('whichWall'), walls, judgment);
  }
}

/** Which of several mazes to show: the first with a fault, else with a doubt about its answer, else with a grade. */
export function mostTelling(mazes: readonly Assumptions[]): number {
  const ranks = mazes.map(({ judgment: { grade, choices, findings } }): number =>
    grade === 'wrong' ? 0 : choices && findings[0].key !== 'noGoal' ? 1 : grade === 'unknown' ? 3 : 2,
  );
  return ranks.indexOf(Math.min(...ranks));
}

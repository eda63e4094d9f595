import type { Measures } from '../../../analysis/measures.ts';
import { hasStopped, lookedAtOnClock, placeInRace } from '../../../analysis/race.ts';
import { statisticsOfMaze, statisticsOfVerdict } from '../../../analysis/statistics.ts';
import type { Recording } from '../../../timeline/recording.ts';
import type { PresetName } from '../../document/races.ts';
import type { Run } from '../../player/run.ts';
import { words } from '../../text/words.ts';
import type { Standing } from './race-table.tsx';

/** `measures` holds the measures of each generator's maze, once they are known. */
export function standingsOf(
  runs: readonly Run[],
  measures: readonly (Measures | undefined)[],
  clock: number,
): Standing[] {
  const text = words.compare;
  const runners = runs.map(({ recording }) => recording);
  return runners.map((runner, i) => {
    const { verdict, failure, replay } = runner;
    const isOver = hasStopped(runner, clock);
    const place = placeInRace(runner, runners, clock);
    const measured = measures[i];
    const final = verdict ? statisticsOfVerdict(verdict) : measured && statisticsOfMaze(measured);
    const live = replay && {
      lookedAt: lookedAtOnClock(runner, clock),
      largestList: replay.largestList || undefined,
    };
    const ending = failure ? 'cannot-run' : verdict?.outcome === 'gave-up' ? 'gave-up' : 'no-route';
    return {
      name: runs[i].name,
      statistics: { ...(isOver && final), ...live },
      result: place ? text.places[place - 1] : isOver ? text.outcomes[ending] : '',
      hasWon: place === 1,
    };
  });
}

const lookedAt = ({ verdict }: Recording): number => verdict?.examined ?? 0;
const isDearer = ({ verdict }: Recording): boolean => (verdict?.cost ?? 0) > (verdict?.bestCost ?? 0) + 1e-6;

/** Some ready-made races have a sentence that claims an outcome. These tests tell whether a race bears it out. */
const CLAIMS: Partial<Record<PresetName, (runners: readonly Recording[]) => boolean>> = {
  loops: (runners) => runners.some(isDearer),
  center: ([hand]) => hand.verdict?.outcome === 'gave-up',
  terrain: ([breadthFirst]) => isDearer(breadthFirst),
  leaps: ([astar, jumps]) => lookedAt(jumps) > lookedAt(astar),
};

/** Whether a race turned out as its preset's sentence claims. This is true until every runner is computed. */
export const isBorneOut = (preset: PresetName, runners: readonly Recording[]): boolean =>
  runners.length === 0 ||
  !runners.every(({ isComplete }) => isComplete) ||
  CLAIMS[preset]?.(runners) !== false;

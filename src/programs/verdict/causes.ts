import { suggests } from '../cells/names.ts';
import type { Picture } from '../drawing/picture.ts';
import type { Ending } from '../protocol/task.ts';
import { type Finding, finding, type Judgment } from './findings.ts';

const MOST_CELLS_NAMED = 4;
const FEWEST_ENDLESS_STEPS = 50_000;

/** When things last happened in a run. */
export interface Latest {
  /** The last step that ran each line of the source. */
  readonly runs: ReadonlyMap<number, number>;
  /** The last step in which any variable took a value that none had had before. */
  readonly novelty: number;
}

/** Adds what the picture shows of why a run never ended, found no route, or found a long one. */
export function withCauses(judgment: Judgment, { stop }: Ending, picture: Picture, latest: Latest): Judgment {
  if (judgment.grade === 'legal') return whyLong(judgment, picture);
  if (judgment.better) return whyMissed(judgment, picture);
  return stop && stop !== 'garbled' ? whyEndless(judgment, stop === 'user', picture, latest) : judgment;
}

const withCause = (judgment: Judgment, cause: Finding): Judgment => ({
  ...judgment,
  findings: judgment.findings.toSpliced(1, 0, cause),
});

function whyLong(judgment: Judgment, { collections, positions }: Picture): Judgment {
  const stack = collections.stacks.find((name) => suggests(name, 'queue'));
  return stack && !positions.hasWalked ? withCause(judgment, finding('takesNewest', stack)) : judgment;
}

/** Explains a missed route by the place where a shortest route leaves the cells that the program reached. */
function whyMissed(judgment: Judgment, { drawing: { maze, reached }, positions, marks }: Picture): Judgment {
  if (marks.sharesRows) return withCause(judgment, finding('sharesRows', marks.sharesRows));
  const route = judgment.better ?? [];
  const last = route.findLastIndex((cell) => reached.has(cell));
  if (last < 0 || last === route.length - 1) return judgment;
  const [from, to] = route.slice(last);
  return {
    ...withCause(judgment, finding('leavesUntried', maze.grid.coordinates(from), maze.grid.coordinates(to))),
    step: judgment.step ?? positions.stoodAt.get(from) ?? reached.get(from),
  };
}

/** To meet one of our limits is no fault. A run that was stopped is wrong only if it was seen to go round in circles. */
function whyEndless(
  judgment: Judgment,
  wasAsked: boolean,
  picture: Picture,
  { runs: lastRuns, novelty }: Latest,
): Judgment {
  const { drawing, collections, positions } = picture;
  const { step: last } = drawing.machine;
  const watches = [...collections.watches.values()];
  const [largest] = watches.toSorted((a, b) => (b.object?.size ?? 0) - (a.object?.size ?? 0));
  const isOvergrown =
    (largest?.object?.size ?? 0) > drawing.maze.cellCount && drawing.groups.has(largest.name);
  const progress = [...drawing.reached.values()].pop() ?? 0;
  // A program that waits for its user has run too few steps to tell anything by.
  if (wasAsked && last < FEWEST_ENDLESS_STEPS) return judgment;
  if (progress > last / 2 || (progress === 0 && novelty > last / 2)) return judgment;

  const quietSince = progress > 0 ? progress : novelty;
  const isLate = (step: number): boolean => step > (last + quietSince) / 2;
  const lateKeys = (steps: ReadonlyMap<number, number>): number[] =>
    [...steps].flatMap(([key, step]) => (isLate(step) ? [key] : []));
  // A search of all routes, or one that is run many times, reaches no new cell either.
  const isBacktracking =
    isLate(positions.extendedAt) && drawing.machine.frames.length <= drawing.maze.cellCount;
  const arrives = lateKeys(positions.stoodAt).some((cell) => drawing.maze.goals.includes(cell));
  if (isBacktracking || (arrives && !isOvergrown && novelty > last / 2)) return judgment;

  const cells = lateKeys(positions.stoodAt.size > 0 ? positions.stoodAt : drawing.seenAt).map((cell) =>
    drawing.maze.grid.coordinates(cell),
  );
  const lines = lateKeys(lastRuns);
  // The fault is where those lines take over, which may be well after the program's last new cell.
  const takeover = [...lastRuns.values()].flatMap((step) => (isLate(step) ? [] : step + 1));
  const empty = watches.find(
    ({ name, object }) => object?.size === 0 && !drawing.groups.has(name) && suggests(name, 'search'),
  );
  const findings = [
    ...(progress > 0 ? [finding('noProgress', progress, cells.length <= MOST_CELLS_NAMED ? cells : [])] : []),
    ...(lines.length > 0 ? [finding('repeats', Math.min(...lines), Math.max(...lines))] : []),
    ...(isOvergrown ? [finding('grows', largest.name)] : []),
    ...(empty ? [finding('staysEmpty', empty.name)] : []),
  ];
  return {
    ...judgment,
    grade: wasAsked ? judgment.grade : 'wrong',
    step: Math.max(progress, 1, ...takeover),
    findings: wasAsked ? [...judgment.findings, ...findings] : [...findings, ...judgment.findings],
  };
}

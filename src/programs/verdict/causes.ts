import { shortestWay } from '../../maze/distances.ts';
import type { Picture } from '../drawing/picture.ts';
import type { Ending } from '../protocol/task.ts';
import { type Finding, finding, type Judgment } from './findings.ts';
import { pointOf } from './routes.ts';

const MOST_CELLS_NAMED = 4;

/** By line of the source, the last step that ran it. */
export type LastRuns = ReadonlyMap<number, number>;

/** Adds what the picture shows of why a run never ended, found no route, or found a long one. */
export function withCauses(
  judgment: Judgment,
  { stop }: Ending,
  picture: Picture,
  lastRuns: LastRuns,
): Judgment {
  if (judgment.grade === 'legal') return whyLong(judgment, picture);
  if (['missed', 'neverArrives'].includes(judgment.findings[0].key)) return whyMissed(judgment, picture);
  return stop && stop !== 'garbled' ? whyEndless(judgment, stop === 'user', picture, lastRuns) : judgment;
}

const withCause = (judgment: Judgment, cause: Finding): Judgment => ({
  ...judgment,
  findings: judgment.findings.toSpliced(1, 0, cause),
});

function whyLong(judgment: Judgment, { collections, positions }: Picture): Judgment {
  const stack = [...collections.watches.values()].find(
    ({ name, taken, takenNewest }) => taken > 1 && taken === takenNewest && /queue|^q$/i.test(name),
  );
  return stack && !positions.hasWalked ? withCause(judgment, finding('takesNewest', stack.name)) : judgment;
}

/** Where a shortest route leaves the cells that it reached. */
function whyMissed(judgment: Judgment, { drawing: { maze, reached }, positions }: Picture): Judgment {
  const route = shortestWay(maze, maze.start);
  const last = route.findLastIndex((cell) => reached.has(cell));
  if (last < 0 || last === route.length - 1) return judgment;
  const [from, to] = route.slice(last);
  return {
    ...withCause(judgment, finding('leavesUntried', pointOf(maze, from), pointOf(maze, to))),
    step: judgment.step ?? positions.stoodAt.get(from) ?? reached.get(from),
  };
}

function whyEndless(judgment: Judgment, wasAsked: boolean, picture: Picture, lastRuns: LastRuns): Judgment {
  const { drawing, collections, positions } = picture;
  const { step: last } = drawing.machine;
  const progress = [...drawing.reached.values()].pop() ?? 0;
  if (progress === 0 || progress > last / 2) return judgment;

  const isLate = ([, step]: [number, number]): boolean => step > (last + progress) / 2;
  const cells = [...(positions.stoodAt.size > 0 ? positions.stoodAt : drawing.seenAt)]
    .filter(isLate)
    .map(([cell]) => pointOf(drawing.maze, cell));
  const lines = [...lastRuns].filter(isLate).map(([line]) => line);
  // The fault is where those lines take over, which may be well after its last new cell.
  const takeover = [...lastRuns].flatMap((run) => (isLate(run) ? [] : run[1] + 1));
  const watches = [...collections.watches.values()];
  const [largest] = watches.toSorted((a, b) => (b.object?.size ?? 0) - (a.object?.size ?? 0));
  const empty = watches.find(({ name, object }) => object?.size === 0 && !drawing.groups.has(name));
  const findings = [
    finding('noProgress', progress, cells.length <= MOST_CELLS_NAMED ? cells : []),
    ...(lines.length > 0 ? [finding('repeats', Math.min(...lines), Math.max(...lines))] : []),
    ...((largest?.object?.size ?? 0) > drawing.maze.cellCount ? [finding('grows', largest.name)] : []),
    ...(empty ? [finding('staysEmpty', empty.name)] : []),
  ];
  return {
    ...judgment,
    step: Math.max(progress, ...takeover),
    findings: wasAsked ? [...judgment.findings, ...findings] : [...findings, ...judgment.findings],
  };
}

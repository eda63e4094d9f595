import { measure } from '../../analysis/measures.ts';
import { DisjointSets } from '../../maze/disjoint-sets.ts';
import type { Cell, Point } from '../../maze/grids/grid.ts';
import { ABSENT, FLOOR, Maze } from '../../maze/maze.ts';
import type { SolveResult } from '../../timeline/recorder/job.ts';
import type { Ending } from '../protocol/task.ts';
import { type Finding, finding, type Judgment } from './findings.ts';
import { Referee } from './referee.ts';

/** Errors that come of running in a page: no other programs, no terminal. */
const UNSUPPORTED =
  /^(OSError|PermissionError|BlockingIOError|UnsupportedOperation|NotImplementedError: tasks)|event loop/;
/** Errors of a traced program that tell of its files, its display, its input or its interpreter, and not of its logic. */
const OF_THE_MACHINE =
  /^(EOFError|FileNotFoundError|\w*OSError|PermissionError|BlockingIOError|UnsupportedOperation|ImportError|TclError|Terminator|error:|It )|ENOENT|event loop|call stack size|\b(document|window|prompt|alert) is not defined/;
const THREADS = /can't start new thread/;
const PYTHON_TWO = /Missing parentheses in call to '(print|exec)'|name '(raw_input|xrange)' is not defined/;

/**
 * Judges a run that did not come to its end. What Mazescope lacks, be it room, a module or input, is not held
 * against the program.
 */
export function judgeFailure({ stop, error, lacksInput, traced }: Ending): Judgment | undefined {
  const unchecked = (...findings: Finding[]): Judgment => ({ grade: 'unknown', findings });
  if (stop)
    return { ...unchecked(finding('stopped', stop)), grade: stop === 'garbled' ? 'wrong' : 'unknown' };
  if (!error) return undefined;
  const { text, line, lacks } = error;
  if (traced && lacks) return unchecked(finding('notInstalled', lacks, line));
  if (traced && OF_THE_MACHINE.test(text)) return unchecked(finding('error', text, line));
  if (lacks) return unchecked(finding('lacks', lacks, line));
  if (THREADS.test(text)) return unchecked(finding('lacks', 'threading', line));
  if (text.startsWith('EOFError')) return unchecked(finding('needsInput', line));
  if (/^FileNotFoundError|ENOENT/.test(text)) return unchecked(finding('needsFile', text, line));
  if (PYTHON_TWO.test(text)) return unchecked(finding('isPythonTwo', line));
  if (UNSUPPORTED.test(text)) return unchecked(finding('unsupported', text, line));
  return lacksInput
    ? unchecked(finding('wantsInput'), finding('error', text, line))
    : { grade: 'wrong', findings: [finding('error', text, line)] };
}

export function judgeSolve({ answer }: Ending, referee: Referee): Judgment {
  if (typeof answer === 'string') return { grade: 'wrong', findings: [finding('notARoute', answer)] };
  return judgeRoute(answer?.map(([x, y]) => ({ x, y })) ?? [], referee);
}

/** An empty route says that there is none. */
export function judgeRoute(points: readonly Point[], referee: Referee): Judgment {
  if (points.length > 0) return referee.judge(points);
  return referee.best.length > 0
    ? { grade: 'wrong', findings: [finding('missed', referee.bestMoves)], better: referee.best }
    : { grade: 'right', findings: [finding('rightlyNone')] };
}

/** What `generate` begins with: the same cells and ends, and every wall standing. */
export function walledLike({ grid, ground, start, goals }: Maze): Maze {
  const maze = new Maze(grid, 'walls');
  maze.ground.set(ground.map((each) => (each === ABSENT ? ABSENT : FLOOR)));
  return Object.assign(maze, { start, goals });
}

export function mazeCarvedBy({ carved }: Ending, given: Maze): Maze {
  const maze = walledLike(given);
  for (let at = 1; at < carved.length; at += 2) {
    const [from, to] = [carved[at - 1], carved[at]];
    if (from >= 0 && from < maze.cellCount && maze.neighbors(from).includes(to)) maze.removeWall(from, to);
  }
  return maze;
}

export function judgeGenerate(made: Maze): Judgment {
  const [joined, possible] = [new DisjointSets(made.cellCount), new DisjointSets(made.cellCount)];
  // A mask may itself be in pieces.
  let areas = 1;
  let cut: Cell | undefined;
  for (const cell of made.cells())
    for (const next of made.passages(cell)) for (const sets of [joined, possible]) sets.join(cell, next);
  for (const cell of made.cells()) {
    for (const next of made.neighbors(cell)) {
      if (!possible.join(cell, next)) continue;
      areas++;
      cut ??=
        joined.find(cell) === joined.find(made.has(made.start) ? made.start : made.cells()[0]) ? next : cell;
    }
  }
  return cut === undefined
    ? { grade: 'right', findings: [finding('connected', measure(made).loops)] }
    : { grade: 'wrong', findings: [finding('apart', areas, made.grid.coordinates(cut))] };
}

/** Reduces a verdict to the route and the count of cells looked at, which is all that a race shows. */
export function verdictOf(
  { grade, route = [] }: Judgment,
  maze: Maze | undefined,
  examined: number,
): SolveResult {
  const referee = maze && new Referee(maze);
  const isSolved = route.length > 0 && (grade === 'right' || grade === 'legal');
  const outcome = isSolved ? 'solved' : grade === 'right' ? 'no-route' : 'gave-up';
  const [cost, bestCost] = [isSolved ? route : [], referee?.best ?? []].map(
    (cells) => referee?.costOf(cells) ?? 0,
  );
  return { outcome, moves: isSolved ? route.length - 1 : 0, cost, bestCost, examined };
}

import { measure } from '../../analysis/measures.ts';
import { connectedShare } from '../../maze/areas.ts';
import type { KeptMaze } from '../cells/kept-maze.ts';
import type { Roles } from '../roles/roles.ts';
import { roomsOf } from '../stores/lattice.ts';
import { judgeGenerate } from './endings.ts';
import { finding, type Judgment } from './findings.ts';
import { hasGivenUp } from './no-route.ts';

/** Judges the maze that a script made. Blocks in a lattice are judged by their rooms, so that one that was never dug counts. */
function judgeMade({ maze, oneSided, form }: KeptMaze): Judgment {
  const rooms = maze.kind === 'walls' ? { maze, origin: undefined } : roomsOf(maze);
  if (oneSided > 0) return { grade: 'unknown', findings: [finding('oneSided', oneSided)] };
  const whole: Judgment = { grade: 'right', findings: [finding('connected', measure(maze).loops)] };
  const unsure: Judgment = { grade: 'unknown', findings: [finding('notConnected')] };
  const judgment = rooms ? judgeGenerate(rooms.maze) : connectedShare(maze) === 1 ? whole : unsure;
  const [first] = judgment.findings;
  if (form === 'printed') {
    const { grade, findings } = judgment.grade === 'right' ? judgment : unsure;
    return { grade, findings: [...findings, finding('onlyPrinted')] };
  }
  if (!rooms?.origin || first.key !== 'apart') return judgment;
  const [areas, { x, y }] = first.values;
  return {
    ...judgment,
    findings: [finding('apart', areas, { x: rooms.origin.x + 2 * x, y: rooms.origin.y + 2 * y })],
  };
}

/** The verdict on a script that makes its maze: that of its search if one follows, and otherwise that of a generator. */
export function judgeGenerator(
  kept: KeptMaze,
  roles: Roles | undefined,
  judgeSearch: () => Judgment | undefined,
): Judgment {
  const made = judgeMade(kept);
  const search = kept.form !== 'printed' && roles && roles.reached.size > 2 ? judgeSearch() : undefined;
  if (!search || !roles) return made;
  const seeksGoal = roles.goals.some(({ evidence }) => evidence === 'tested');
  const hasAnswer =
    search.route !== undefined ||
    search.findings[0].key === 'rightLength' ||
    (seeksGoal && hasGivenUp(roles));
  // To walk a maze with no goal in mind is only to check it, or to draw it.
  if (!hasAnswer && !(seeksGoal && roles.stoodOn.size > 2)) return made;
  // Walls that are merely scattered need not leave one piece. A tree that is in pieces is its generator's fault.
  if (made.grade === 'wrong' && measure(kept.maze).loops === 0) return { ...made, ends: search.ends };
  const judged: Judgment =
    (hasAnswer && (search.grade !== 'wrong' || made.grade !== 'unknown')) || search.grade === 'unknown'
      ? search
      : { grade: 'unknown', findings: [finding('noAnswer')], ends: search.ends };
  return { ...judged, findings: [...judged.findings, ...made.findings] };
}

import type { Candidate, Choice } from '../../../../algorithms/common/display.ts';
import type { Replay } from '../../../../timeline/replay.ts';
import { whyBehind } from '../../../text/why-behind.ts';
import { compass, coordinates, words } from '../../../text/words.ts';

/** What a candidate's button says: a way where all begin in one cell, and otherwise a place. */
export function nameOf({ maze: { grid } }: Replay, { candidates, of }: Choice, candidate: Candidate): string {
  const { cell, from = cell, outcome } = candidate;
  const shares = (end: 'cell' | 'from'): boolean => candidates.every((each) => each[end] === candidate[end]);
  if (of === 'regions') return words.steer.regionAt(coordinates(grid, cell));
  if (outcome && shares('cell') && shares('from')) return words.steer.outcomes[outcome];
  const way = compass(grid, from, [cell]);
  // On a circle, two ways can lead in much the same direction.
  const isOnlyThatWay = !candidates.some(
    (each) => each.from === from && each.cell !== cell && compass(grid, from, [each.cell]) === way,
  );
  let place = coordinates(grid, cell);
  if (from !== cell && shares('from') && isOnlyThatWay) place = way;
  else if (from !== cell && !shares('from'))
    place = words.steer.wall(coordinates(grid, from), isOnlyThatWay ? way : place);
  return outcome ? `${words.steer.outcomes[outcome]} ${place}` : place;
}

/** Says how a candidate stands behind the one that the rule takes. */
export function whyForbidden(
  { maze: { grid } }: Replay,
  { candidates, taken, rule }: Choice,
  candidate: Candidate,
): string {
  const [it, winner] = [candidate, candidates[taken]].map(({ cell }) => coordinates(grid, cell));
  const [name, value] = Object.entries(candidate.numbers ?? {})[0] ?? [];
  const best = name && candidates[taken].numbers?.[name];
  if (name && typeof best === 'number' && value !== undefined && value !== best)
    return whyBehind({ kind: 'number', name, value, best }, rule, it, winner);
  return whyBehind({ kind: 'rank', rank: candidates.indexOf(candidate) + 1 }, rule, it, winner);
}

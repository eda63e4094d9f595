import { type Message, message, quote } from '../../messages/message.ts';
import { type Hints, ROLES, type Role, type RoleAssignment } from '../common/reading.ts';
import { assignedRoles, roleIn } from '../common/role-assignment.ts';
import type { Line } from '../text/lines.ts';
import type { Table } from './table.ts';

/** Roles that a file states, or that its kind of file is known to have. */
interface Convention {
  readonly assignment: RoleAssignment;
  readonly notice: Message;
}

const WORDS: Readonly<Partial<Record<Role, string>>> = {
  wall: 'walls?|obstacles?|blocked',
  floor: 'floor|open|free|empty|passages?',
  start: 'start|entrance|entry',
  goal: 'goal|exit|end|finish',
};

/** The symbols that a line of a legend gives a role, as in "# = wall" or "wall: #". */
function statedIn({ text }: Line, role: Role): string[] {
  const [symbol, words] = [`["']?(?<symbol>\\S)["']?`, `(?:${WORDS[role]})`];
  return [`${symbol} ?(?:[=:]| is(?: a| the)?| for) ?${words}`, `${words} ?[=:] ?${symbol}`].flatMap((pair) =>
    [
      ...text
        .slice(0, 300)
        .matchAll(new RegExp(`(?<![^\\s,;(])${pair}(?![^\\s,;).])(?![ ,]+\\d+(?! ?[=:]))`, 'giu')),
    ].map(({ groups }) => groups?.symbol ?? ''),
  );
}

function legendOf({ notes, heading }: Table): Convention | undefined {
  // The order of a heading's symbols is known only if there are all five.
  if (heading?.symbols.length === 5) {
    const [wall, floor, route, start, goal] = heading.symbols;
    const assignment = { wall: [wall], floor: [floor, route], start: [start], goal: [goal] };
    return { assignment, notice: message('legendFollowed', heading.size.number) };
  }
  const roles = ROLES.filter((role) => WORDS[role]);
  const first = notes.find((line) => roles.some((role) => statedIn(line, role).length > 0));
  const assignment = Object.fromEntries(
    roles.map((role) => [role, notes.flatMap((line) => statedIn(line, role))]),
  );
  return first && { assignment, notice: message('legendFollowed', first.number) };
}

/** Pac-Man runs from P to the food. G is a ghost, o a capsule, and a digit another player. */
function pacManOf({ symbols }: Table): Convention | undefined {
  const count = (wanted: string): number => symbols.find(({ symbol }) => symbol === wanted)?.count ?? 0;
  const isLayout =
    symbols.every(({ symbol }) => /^[%#P. \-Go1-4]$/.test(symbol)) &&
    count('P') === 1 &&
    count('.') > 0 &&
    (count('G') > 1 ||
      count('o') > 0 ||
      (count('%') > 0 && (count('G') === 0 || count(' ') + count('-') > 0)));
  const extras = [...'Go1234'].filter(count);
  if (!isLayout) return undefined;
  return {
    assignment: { start: ['P'], goal: ['.'], floor: extras },
    notice: message('pacManLayout', extras.map(quote)),
  };
}

/** The user's hints, and beneath them whatever the file's own convention adds. */
export function withConvention(table: Table, hints: Hints): { hints: Hints; notice?: Message } {
  const convention = legendOf(table) ?? pacManOf(table);
  const added = assignedRoles(convention?.assignment ?? {}).filter(
    ({ name, role }, i, all) =>
      table.symbols.some(({ symbol }) => symbol === name) &&
      all.findIndex((other) => other.name === name) === i &&
      !roleIn(hints, name) &&
      (role === 'floor' || !hints[role]),
  );
  const namesFor = (role: Role): string[] =>
    added.filter((each) => each.role === role).map(({ name }) => name);
  const lists = ROLES.filter((role) => namesFor(role).length > 0).map((role) => [
    role,
    [...(hints[role] ?? []), ...namesFor(role)],
  ]);
  return {
    hints: { ...hints, ...Object.fromEntries(lists) },
    notice: added.length > 0 ? convention?.notice : undefined,
  };
}

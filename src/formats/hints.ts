import { choice, type Option, readOptions, toggle } from '../algorithms/common/options.ts';
import { createGrid } from '../maze/grids/create-grid.ts';
import type { Size } from '../maze/grids/grid.ts';
import { message, quote, refuse } from '../messages/message.ts';
import { AXES, type Hints, ROLES } from './common/reading.ts';
import { assignedRoles } from './common/role-assignment.ts';
import { symbolOf } from './text/rows.ts';

const grid: Option<Size | undefined> = {
  fallback: undefined,
  parse(given) {
    const [, width, height] = /^\s*(\d{1,9})\s*[x×,]\s*(\d{1,9})\s*$/i.exec(String(given))?.map(Number) ?? [];
    if (!(width > 1 && height > 1)) return undefined;
    createGrid('square', width, height);
    return { width, height };
  },
  complaint: (name, got) => message('notAGrid', name, got),
};

/** Checks the options that a program or a command line gave for reading. */
export function readHints(given: { readonly [Name in keyof Hints]?: unknown }): Hints {
  const values = readOptions({ grid, invert: toggle(false), axes: choice(AXES) }, given, ROLES);
  const namesOf = (names: unknown): string[] => [names].flat().map((name) => symbolOf(String(name)));
  const hints: Hints = Object.fromEntries([
    ...Object.entries(values).filter(([name]) => given[name as keyof Hints] !== undefined),
    ...ROLES.filter((role) => given[role] !== undefined).map((role) => [role, namesOf(given[role])]),
  ]);
  const assigned = assignedRoles(hints);
  const conflicting = assigned.find(({ name, role }) =>
    assigned.some((other) => other.name === name && other.role !== role),
  );
  if (conflicting) refuse('twoRoles', quote(conflicting.name));
  if (hints.start && hints.start.length > 1) refuse('oneStartOnly');
  return hints;
}

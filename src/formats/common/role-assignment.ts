import { type Hints, type Part, ROLES, type Role, type RoleAssignment } from './reading.ts';

export const roleIn = (assignment: RoleAssignment, name: string): Role | undefined =>
  ROLES.find((role) => assignment[role]?.includes(name));

/** Lists each name that has been given a role, with that role. */
export const assignedRoles = (assignment: RoleAssignment): { name: string; role: Role }[] =>
  ROLES.flatMap((role) => assignment[role]?.map((name) => ({ name, role })) ?? []);

/** The hints that give one part of a reading another role. What they leave open is still for the reader to judge. */
export function reassignRole(hints: Hints, parts: readonly Part[], name: string, role: Role): Hints {
  const isOther = (each: string): boolean => each !== name;
  const kept = ROLES.map((each) => [each, hints[each]?.filter(isOther)] as const);
  const walls = parts.filter((part) => part.role === 'wall').map((part) => part.name);
  const { kind } = parts.find((part) => part.name === name) ?? {};
  const grounds = parts.filter(
    (part) => part.kind === kind && (part.role === 'wall' || part.role === 'floor'),
  );
  // A maze needs both wall and floor, so of just two grounds, the other one is for the reader to judge anew.
  const isOneOfTwo =
    kind !== 'layer' &&
    kind !== 'objects' &&
    grounds.length === 2 &&
    grounds.some((part) => part.name === name);
  const isFreed = (each: string): boolean =>
    isOneOfTwo && grounds.some((part) => part.name === each && part.role === role);
  const peers = role === 'wall' ? walls : role === 'start' ? [] : (hints[role] ?? []);
  return {
    ...hints,
    ...Object.fromEntries(kept.map(([each, names]) => [each, names?.length ? names : undefined])),
    [role]: [...peers.filter((each) => isOther(each) && !isFreed(each)), name],
  };
}

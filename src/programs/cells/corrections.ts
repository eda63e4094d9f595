/** What tells a start or a goal, the strongest first. */
export type Evidence =
  /** The program compares its cells with this one, or their symbols with this one's. */
  | 'tested'
  /** The search sets out from here. */
  | 'setsOut'
  | 'named'
  /** The cell has a symbol that marks it out. */
  | 'marked'
  /** Nothing else is known of the goal, and the route ends here, or this is the last open cell. */
  | 'routeEnd'
  | 'corner';

/** The directions that a search may take: down and right, those and their opposites, or the diagonals too. */
export type Directions = 2 | 4 | 8;

/** What the user has told us of a script, by correcting an assumption or answering a question. */
export interface Corrections {
  readonly maze?: number;
  /** The symbol that is wall, or null for a maze without walls. */
  readonly wall?: string | null;
  readonly isRowFirst?: boolean;
  readonly start?: Evidence;
  readonly goal?: Evidence;
  readonly directions?: Directions;
  /** Which of the possible answers is the route, by its place among them. Null for none of those that are in doubt. */
  readonly answer?: number | null;
  /** The chosen answer is to be read in the way that makes it legal: backwards, mirrored, or without its last move. */
  readonly isMeant?: boolean;
  /** The script has no rule except that walls are in the way. */
  readonly hasPlainRules?: boolean;
}

import { AFTERWARD, cellsLookedAt, type EventType } from '../../algorithms/common/events.ts';
import { quote, refuse } from '../../messages/message.ts';
import type { StepKind } from '../trace/chunk.ts';

/** The codes of offsets: nine for a cell and those around it, and one for any other. */
export const FAR = 9;
/** The codes of how many cells a step looked at: a few stand for themselves, and one for any other. */
export const MANY = 8;

/** The steps of one type on one line that carry the same wall. */
export interface Family {
  readonly type: EventType;
  readonly line: number;
  readonly wall: number;
  /** How many cells each looks at; negative if each gives its own `count`. */
  readonly lookedAt: number;
  /** By the two codes, the kind's number plus 1. */
  readonly kinds: Int32Array;
  /** Of the same line. */
  readonly next: Family | undefined;
}

/** Numbers the kinds of step as they turn up, so a trace need not know its source's lines. */
export class StepKinds {
  readonly all: StepKind[] = [];
  private readonly familiesByLine: (Family | undefined)[] = [];

  constructor(private readonly width: number) {}

  familyOf(type: EventType, line: number, wall: number): Family {
    for (let family = this.familiesByLine[line - AFTERWARD]; family !== undefined; family = family.next)
      if (family.type === type && family.wall === wall) return family;
    return this.newFamily(type, line, wall);
  }

  codeOf(offset: number): number {
    const row = +(offset > 1) - +(offset < -1);
    const column = offset - row * this.width;
    return column >= -1 && column <= 1 ? 3 * row + column + 4 : FAR;
  }

  kindOf(family: Family, offsetCode: number, offset: number, lookedAt: number): number {
    const code = offsetCode * (MANY + 1) + Math.min(lookedAt, MANY);
    if (family.kinds[code] === 0) family.kinds[code] = this.newKind(family, offsetCode, offset, lookedAt);
    return family.kinds[code] - 1;
  }

  private newFamily(type: EventType, line: number, wall: number): Family {
    if (!Number.isInteger(line) || line < AFTERWARD) refuse('notALine', quote(line));
    const lookedAt = cellsLookedAt(type, -1);
    if (typeof lookedAt !== 'number') refuse('notAStepType', quote(type));
    const next = this.familiesByLine[line - AFTERWARD];
    const family = { type, line, wall, lookedAt, kinds: new Int32Array((FAR + 1) * (MANY + 1)), next };
    this.familiesByLine[line - AFTERWARD] = family;
    return family;
  }

  /** Returns its number plus 1. */
  private newKind(
    { type, line, wall }: Family,
    offsetCode: number,
    offset: number,
    lookedAt: number,
  ): number {
    return this.all.push({
      type,
      line,
      wall,
      offset: offsetCode === FAR ? undefined : offset,
      lookedAt: lookedAt >= MANY ? undefined : lookedAt,
    });
  }
}

import { AFTERWARD, cellsLookedAt, type EventType } from '../../algorithms/common/events.ts';
import { FAR } from '../../maze/offsets.ts';
import { quote, refuse } from '../../messages/message.ts';
import type { StepKind } from '../trace/chunk.ts';

/** A count of cells looked at is its own code below this number. This code stands for any larger count. */
export const MANY = 8;

/** The steps of one type on one line. */
export interface Family {
  readonly type: EventType;
  readonly line: number;
  /** How many cells each of these steps looks at; negative if each gives its own `count`. */
  readonly lookedAt: number;
  /** Finds a step's kind, plus 1, from its codes for the offset and for the cells looked at. 0 means that the pair is new. */
  readonly kinds: Int32Array;
  /** The families of one line form a linked list. */
  readonly next: Family | undefined;
}

/** Numbers the kinds of step as they turn up, so a trace need not know its source's lines. */
export class StepKinds {
  readonly all: StepKind[] = [];
  private readonly familiesByLine: (Family | undefined)[] = [];

  familyOf(type: EventType, line: number): Family {
    for (let family = this.familiesByLine[line - AFTERWARD]; family !== undefined; family = family.next)
      if (family.type === type) return family;
    return this.newFamily(type, line);
  }

  kindOf(family: Family, offsetCode: number, offset: number, lookedAt: number): number {
    const code = offsetCode * (MANY + 1) + Math.min(lookedAt, MANY);
    if (family.kinds[code] === 0) family.kinds[code] = this.newKind(family, offsetCode, offset, lookedAt);
    return family.kinds[code] - 1;
  }

  private newFamily(type: EventType, line: number): Family {
    if (!Number.isInteger(line) || line < AFTERWARD) refuse('notALine', quote(line));
    const lookedAt = cellsLookedAt(type, -1);
    if (typeof lookedAt !== 'number') refuse('notAStepType', quote(type));
    const next = this.familiesByLine[line - AFTERWARD];
    const family = { type, line, lookedAt, kinds: new Int32Array((FAR + 1) * (MANY + 1)), next };
    this.familiesByLine[line - AFTERWARD] = family;
    return family;
  }

  /** Adds a kind of step, and returns its number plus 1. */
  private newKind({ type, line }: Family, offsetCode: number, offset: number, lookedAt: number): number {
    return this.all.push({
      type,
      line,
      offset: offsetCode === FAR ? undefined : offset,
      lookedAt: lookedAt >= MANY ? undefined : lookedAt,
    });
  }
}

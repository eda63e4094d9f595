import type { Replay } from '../../timeline/replay.ts';
import type { Ahead, Reasons } from './scene.ts';

/** Why the replay's step went as it did. */
export function reasonsFor(replay: Replay): Reasons {
  const { record, display, board } = replay;
  if (record.line < 0) return {};
  const [route] = replay.drawnAs('route');
  const shrinks = route && ['backtrack', 'loop-erasure', 'move'].includes(record.type);
  const dropped = shrinks
    ? replay.before(() => route.entries().slice(Math.max(0, board.route.length - 1)))
    : undefined;
  return {
    choice: replay.choice?.isAnywhere ? undefined : replay.choice,
    loop: display.loop?.(replay.moment),
    dropped: dropped && dropped.length > 1 ? dropped : undefined,
  };
}

/** What the step after the replay's can do, or undefined if there is none yet. */
export function aheadOf(replay: Replay): Ahead | undefined {
  if (replay.step >= replay.trace.length) return undefined;
  return replay.at(replay.step + 1, ({ anyChoice: choice, record, display, moment }): Ahead => {
    // A choice that is too large to list has no cell that could be named without giving its outcome away.
    if (choice === 'too-many') return {};
    if (choice && !choice.pickedAgo) return { choice };
    const { type, from, cell, line } = record;
    if (type.startsWith('wall-'))
      return { choice: { rule: 'first', of: 'walls', candidates: [{ from, cell, chance: 1 }], taken: 0 } };
    const focus = line >= 0 ? display.focus?.(moment, false) : undefined;
    return { cells: focus?.isSetting ? focus.cells : [cell] };
  });
}

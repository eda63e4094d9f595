import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Cell } from '../../../maze/grids/grid.ts';
import { isCourse } from '../../../mouse/course.ts';
import { breachesOf, describeBreach } from '../../../mouse/rules.ts';
import { say, words } from '../../text/words.ts';
import type { CurrentMaze } from '../current-maze.ts';

/** Rules are checked up to twice the side of the largest contest maze. */
const LONGEST_SIDE = 64;
const MOST_CELLS_NAMED = 4;

/** Lists the contest rules that a micromouse maze breaks. Pointing at one puts its cells into `breaking`. */
export function ContestRules({
  current,
  breaking,
}: {
  current: CurrentMaze;
  breaking: Signal<readonly Cell[]>;
}): VNode | null {
  const { maze } = current;
  const leave = (): unknown => (breaking.value = []);
  useLayoutEffect(() => () => void leave(), [maze]);
  if (!maze || !isCourse(maze) || maze.width !== maze.height || maze.width > LONGEST_SIDE) return null;
  const items = breachesOf(maze).map((breach) => {
    const point = (): unknown => (breaking.value = breach.cells);
    return (
      <span
        role="note"
        tabIndex={0}
        onPointerEnter={point}
        onFocus={point}
        onPointerLeave={leave}
        onBlur={leave}
      >
        {`${say(describeBreach(maze, breach, MOST_CELLS_NAMED))} `}
      </span>
    );
  });
  return (
    <p class="contest-rules" role="region" aria-label={words.edit.contestRules}>
      <strong>{items.length > 0 ? words.edit.breaksRules : words.edit.keepsRules}</strong> {items}
    </p>
  );
}

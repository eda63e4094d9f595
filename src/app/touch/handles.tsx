import { useComputed, useSignal } from '@preact/signals';
import type { TargetedEvent, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { endsOf } from '../../maze/edits.ts';
import { isSameLayout } from '../../maze/grids/create-grid.ts';
import { type Cell, NONE } from '../../maze/grids/grid.ts';
import { contains, type View } from '../../views/scene/view.ts';
import type { Stage } from '../stage/stage.ts';
import { KEY_DIRECTIONS, neighborsOf, steer } from '../stage/steering.ts';
import { coordinates, words } from '../text/words.ts';
import { Button, type ButtonProps } from '../ui/buttons.tsx';
import { canTakeEnd, type Hands } from './hands.ts';

/** A maze with more goals than this has handles on the first few. The others can still be dragged. */
const MOST_HANDLES = 9;

interface Props {
  readonly hands: Hands;
  readonly stage: Stage;
  /** Does what a click on the middle of a cell does. */
  click(cell: Cell, view: View): void;
}

/** Buttons over the maze's ends, and a cursor for its walls, by which the keys and screen readers can change them. */
export function Handles({ hands, stage, click }: Props): VNode | null {
  const { maze } = hands;
  const cursor = useSignal<Cell | undefined>(undefined);
  const gesture = useRef(Symbol());
  // A stage has new views on every frame. Handles are drawn again only when the maze has moved.
  const viewNow = (): View | undefined => stage.views.value.find(({ grid, layout }) => grid === layout);
  void useComputed(() => {
    const { scale, pane } = viewNow() ?? {};
    return JSON.stringify([
      scale,
      pane,
      viewNow()?.beside(0, { x: 0, y: 0 }),
      viewNow()?.beside(0, { x: 1, y: 1 }),
    ]);
  }).value;
  const view = stage.views.peek().find(({ grid, layout }) => grid === layout);
  if (!maze || !view || !isSameLayout(view.grid, maze)) return null;

  const handle = (cell: Cell, props: ButtonProps): VNode => {
    const point = view.beside(cell, { x: 0, y: 0 });
    const style = {
      '--x': `${Math.round(point.x / view.density)}px`,
      '--y': `${Math.round(point.y / view.density)}px`,
      '--cell': `${view.cellSize}px`,
    };
    return (
      <Button
        data-in-sight={contains(view.pane, view.centerOf(cell))}
        style={style}
        onFocus={() => stage.aimAt(cell)}
        onBlur={() => stage.aimAt(undefined)}
        {...props}
      />
    );
  };
  // The canvas does all that a pointer does, so it takes over whatever begins on a handle.
  const passOn = (event: TargetedEvent<HTMLElement, PointerEvent | WheelEvent>): void => {
    const copy =
      event instanceof WheelEvent ? new WheelEvent(event.type, event) : new PointerEvent(event.type, event);
    if (stage.element.firstChild?.dispatchEvent(copy) === false) event.preventDefault();
  };
  const ends = endsOf(maze)
    .slice(0, MOST_HANDLES)
    .map((cell, end) =>
      handle(cell, {
        class: 'handle',
        'aria-label': end === 0 ? words.touch.start : words.touch.goal,
        'aria-description': words.touch.aboutEnd(coordinates(maze.grid, cell)),
        onPointerDown: passOn,
        onWheel: passOn,
        onMouseDown: (event) => event.preventDefault(),
        onTouchMove: (event) => event.preventDefault(),
        onKeyDown(event) {
          if (!event.repeat) gesture.current = Symbol();
          let next = cellToward(view, cell, event);
          // An end leaps over rock, and over the other ends.
          for (
            let leaps = 0;
            next !== NONE && !canTakeEnd(maze, next) && leaps < maze.width + maze.height;
            leaps++
          )
            next = cellToward(view, next, event);
          hands.moveEnd(end, next, gesture.current);
          if (next !== NONE) stage.aimAt(next);
        },
      }),
    );
  const at = cursor.value !== undefined && cursor.value < maze.cellCount ? cursor.value : maze.start;
  const walls = handle(at, {
    class: 'handle is-cursor',
    'aria-label': words.touch.walls,
    'aria-description': words.touch.aboutWalls(coordinates(maze.grid, at)),
    onFocus() {
      cursor.value ??= stage.picture.peek().action;
      stage.aimAt(cursor.value ?? at);
    },
    onClick: () => click(at, view),
    onKeyDown(event) {
      const next = cellToward(view, at, event);
      if (next === NONE) return;
      if (!event.shiftKey) {
        cursor.value = next;
        stage.aimAt(next);
      } else
        hands.toggle(
          maze.kind === 'blocks' ? { cell: next } : { cell: at, side: maze.grid.sideToward(at, next) },
        );
    },
  });
  return (
    <div class="handles">
      {[...ends, walls]}
      <p class="handles-help" aria-hidden="true">
        {words.touch.aboutWalls(coordinates(maze.grid, at))}
      </p>
    </div>
  );
}

/** The neighbor that a key points at, or NONE. A key that points anywhere is kept from the timeline. */
function cellToward(view: View, cell: Cell, event: KeyboardEvent): Cell {
  const direction =
    event.ctrlKey || event.metaKey || event.altKey ? undefined : KEY_DIRECTIONS.get(event.code);
  if (!direction || (event.code.startsWith('Page') && view.grid.floors === 1)) return NONE;
  event.preventDefault();
  event.stopPropagation();
  return steer(view.grid, cell, neighborsOf(view.grid, cell), direction, view) ?? NONE;
}

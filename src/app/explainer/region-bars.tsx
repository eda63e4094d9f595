import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ContainerView } from '../../containers/view.ts';
import type { Cell } from '../../maze/grids/grid.ts';
import { ABSENT } from '../../maze/maze.ts';
import { SPOTLIGHT } from '../../timeline/board/look.ts';
import type { Replay } from '../../timeline/replay.ts';
import { css } from '../../views/colors/color.ts';
import { lightsOf } from '../../views/colors/palette.ts';
import { Tones } from '../../views/colors/tones.ts';
import type { Narration } from '../player/narrator.ts';
import { words } from '../text/words.ts';
import { classes } from '../ui/dom.ts';
import { currentPalette } from '../ui/theme.ts';
import type { Pointing } from './pointing.ts';

const MOST_BARS = 30;
/** A larger region is pointed at by one of its cells. */
const MOST_CELLS_OUTLINED = 20_000;

/** Finds the roots of the largest regions, largest first, in one pass over the cells. */
function largestRegions({ maze }: Replay, sets: ContainerView): Cell[] {
  const links = sets.words('links');
  const names: Cell[] = [];
  // A root's link is its region's size less 1, and any other cell's is negative.
  let least = -1;
  for (let cell = 0; cell < links.length; cell++) {
    if (links[cell] <= least || maze.ground[cell] === ABSENT) continue;
    let place = names.length;
    while (place > 0 && links[names[place - 1]] < links[cell]) place--;
    names.splice(place, 0, cell);
    if (names.length > MOST_BARS) least = links[names.pop() as Cell];
  }
  return names;
}

interface Props {
  readonly narration: Narration;
  readonly replay: Replay;
  readonly sets: ContainerView;
  readonly pointing: Pointing;
}

/** Disjoint sets as bars by size, in their colors. The regions that the step is about are always among them. */
export function RegionBars({ narration, replay, sets, pointing }: Props): VNode {
  const { board, record, step } = replay;
  const palette = currentPalette();
  const largest = useMemo(() => largestRegions(replay, sets), [narration, sets]);
  const picked = replay.recordAgo(record.type === 'neighbor-pick' ? 1 : 0).cell;
  const inHand = new Set(step === 0 ? [] : [record.cell, record.from, picked].map((cell) => sets.find(cell)));
  const others = largest.filter((name) => !inHand.has(name)).slice(0, MOST_BARS - inHand.size);
  const names = [...others, ...inHand].sort((a, b) => sets.sizeOf(b) - sets.sizeOf(a) || a - b);
  const hovered = pointing.hovered.value;

  const bars = names.map((name, i) => {
    const size = sets.sizeOf(name);
    const light =
      inHand.has(name) && record.type !== 'wall-removal' && lightsOf(palette)[board.get(name, SPOTLIGHT) - 1];
    const isNamed = inHand.has(name) || (i === 0 && !inHand.has(names[1]));
    const style = {
      left: `${(100 * i) / MOST_BARS}%`,
      width: `${100 / MOST_BARS}%`,
      height: `${(100 * size) / Math.max(8, sets.sizeOf(names[0]))}%`,
      backgroundColor: css(light ? light.color : new Tones(palette).colorOf(board.looks[name])),
    };
    return (
      <div
        key={name}
        class={classes(
          isNamed && 'is-named',
          hovered !== undefined && sets.find(hovered) === name && 'is-pointed',
        )}
        style={style}
        onPointerEnter={() => pointing.point(size > MOST_CELLS_OUTLINED ? [name] : sets.cellsOfSet(name))}
      >
        <span>{words.number(size)}</span>
      </div>
    );
  });
  const label = words.explainer.listOf(
    names.slice(0, 5).map((name) => words.explainer.regionOf(sets.sizeOf(name))),
  );
  return (
    <div
      class={classes('bars', narration.isNextStep && 'moves')}
      role="img"
      aria-label={label}
      onPointerLeave={() => pointing.point([])}
    >
      {bars}
    </div>
  );
}

import type { GeneratorEntry } from '../../common/algorithm.ts';
import { moveAmong, options } from '../../common/choices.ts';
import { growthOf, sizeOf, stepsOn } from '../../common/figures.ts';
import { smallerFlooded } from '../joining.ts';
import { dungeon, LINE, OPTIONS } from './dungeon.ts';

const anyFreeNeighbor = moveAmong('random', (earlier, from) =>
  earlier.maze
    .neighbors(from)
    .filter((next) => ['rooms', 'corridors'].every((name) => !earlier.container(name).has(next))),
);

export default {
  steps: dungeon,
  lines: LINE,
  options: OPTIONS,
  expectedSteps: (cells) => 1.6 * cells,
  isImperfect: true,
  display: {
    styles: { regions: { draw: 'tints', isListed: true }, rock: { draw: 'rock' } },
    figures: {
      options,
      roomSize: growthOf('rooms'),
      doors: stepsOn(LINE.door, LINE.secondDoor),
      trimmed: sizeOf('rock'),
    },
    curve: ['regionsLeft', 'regions'],
    notable: ['doors', LINE.door, LINE.secondDoor],
    counters: ['doors', 'trimmed'],
    legend: { site: 'setting', regions: 'regions', rock: 'rock' },
    choices: { [LINE.corridor]: anyFreeNeighbor },
    focus(now, isMoving) {
      const { line } = now.record;
      if (line <= LINE.hollow) return { cells: [...now.container('proposed').entries()], isSetting: true };
      return line === LINE.door ? smallerFlooded('regions')(now, isMoving) : undefined;
    },
  },
} satisfies GeneratorEntry<typeof OPTIONS>;

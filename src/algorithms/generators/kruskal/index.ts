import type { GeneratorEntry } from '../../common/algorithm.ts';
import { openUnlessLoop } from '../../common/choices.ts';
import { once, regionSize, regionsLeftAfter, stepsOn } from '../../common/figures.ts';
import { smallerFlooded, wayAround } from '../joining.ts';
import { kruskal, LINE } from './kruskal.ts';

const unlessLoop = openUnlessLoop('regions', () => 'no-loop');

export default {
  steps: kruskal,
  lines: LINE,
  expectedSteps: (cells) => 1.8 * cells,
  weaves: true,
  display: {
    styles: { nextWalls: { isListed: true }, regions: { draw: 'tints', isListed: true } },
    figures: {
      regionsLeft: regionsLeftAfter(LINE.remove),
      wallsKept: stepsOn(LINE.keep),
      size: regionSize('regions'),
    },
    curve: ['regionsLeft', 'regions'],
    notable: ['wallsKept', LINE.keep],
    counters: ['regionsLeft', 'wallsKept'],
    legend: { regions: 'regions', wallKept: 'wallInPlay', loop: 'loop' },
    choices: { [LINE.remove]: unlessLoop, [LINE.keep]: unlessLoop },
    focus: smallerFlooded('regions'),
    loop: (now) => (now.record.line === LINE.keep ? wayAround(now) : undefined),
    runs: {
      [LINE.shuffle]: once,
      [LINE.loop]: stepsOn(LINE.remove, LINE.keep),
      [LINE.compare]: stepsOn(LINE.remove, LINE.keep),
    },
  },
} satisfies GeneratorEntry;

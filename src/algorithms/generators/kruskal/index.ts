import type { GeneratorEntry } from '../../algorithm.ts';
import { openOrKeep } from '../../choices.ts';
import { once, regionsLeftAfter, stepsOn } from '../../figures.ts';
import { kruskal, LINE } from './kruskal.ts';

const unlessLoop = openOrKeep('regions', () => 'no-loop');

export default {
  steps: kruskal,
  lines: LINE,
  expectedSteps: (cells) => 1.8 * cells,
  display: {
    styles: { regions: { draw: 'tints' }, nextWalls: { isListed: true } },
    figures: { regionsLeft: regionsLeftAfter(LINE.remove), wallsKept: stepsOn(LINE.keep) },
    counters: ['regionsLeft', 'wallsKept'],
    legend: { wallChanged: 'wallInPlay', wallKept: 'wallKept', regions: 'regions' },
    choices: { [LINE.remove]: unlessLoop, [LINE.keep]: unlessLoop },
    runs: {
      [LINE.shuffle]: once,
      [LINE.loop]: stepsOn(LINE.remove, LINE.keep),
      [LINE.compare]: stepsOn(LINE.remove, LINE.keep),
    },
  },
} satisfies GeneratorEntry;

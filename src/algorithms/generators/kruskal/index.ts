import type { GeneratorEntry } from '../../algorithm.ts';
import { openOrKeep } from '../../choices.ts';
import { regionsLeftAfter, runsOf } from '../../figures.ts';
import { kruskal, LINE } from './kruskal.ts';

const unlessLoop = openOrKeep('regions', () => 'no-loop');

export default {
  steps: kruskal,
  lines: LINE,
  expectedSteps: (cells) => 1.8 * cells,
  display: {
    styles: { regions: { draw: 'tints' }, nextWalls: { isListed: true } },
    figures: { regionsLeft: regionsLeftAfter(LINE.remove), wallsKept: runsOf(LINE.keep) },
    counters: ['regionsLeft', 'wallsKept'],
    legend: { wallChanged: 'wallInPlay', wallKept: 'wallKept', regions: 'regions' },
    choices: { [LINE.remove]: unlessLoop, [LINE.keep]: unlessLoop },
    alsoRuns: { [LINE.remove]: [LINE.loop, LINE.compare], [LINE.keep]: [LINE.loop, LINE.compare] },
  },
} satisfies GeneratorEntry;

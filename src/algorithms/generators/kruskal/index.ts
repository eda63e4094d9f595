import { defineGenerator, type Shown } from '../../common/algorithm.ts';
import { decidedBy } from '../../common/choices.ts';
import { once, regionsLeftAfter, stepsOn } from '../../common/statistics.ts';
import { smallerFlooded, wayAround } from '../joining.ts';
import * as algorithm from './kruskal.ts';
import { type KEEPS, LINE } from './kruskal.ts';

const unlessLoop = decidedBy<Shown<typeof KEEPS>>(
  ({ regions }, { from, cell }) => ({
    from,
    cell,
    outcome: regions.find(from) === regions.find(cell) ? 'keep' : 'open',
  }),
  { of: 'walls' },
);
const TURNS = [LINE.remove, LINE.keep];

export default defineGenerator(algorithm, {
  expectedSteps: (cells) => 1.8 * cells,
  weaves: true,
  styles: { nextWalls: { isListed: true }, regions: { draw: 'tints', isListed: true } },
  statistics: {
    regionsLeft: regionsLeftAfter(LINE.remove),
    wallsKept: stepsOn(LINE.keep),
    size: ({ regions, record }) => regions.sizeOf(record.cell),
  },
  curve: ['regionsLeft', 'regions'],
  notable: ['wallsKept', LINE.keep],
  counters: ['regionsLeft', 'wallsKept'],
  legend: { regions: 'regions', wallKept: 'wallInPlay', loop: 'loop' },
  choices: { [LINE.remove]: unlessLoop, [LINE.keep]: unlessLoop },
  focus: smallerFlooded('regions'),
  loop: (now) => (now.record.line === LINE.keep ? wayAround(now) : undefined),
  runs: { [LINE.shuffle]: once, [LINE.loop]: TURNS, [LINE.compare]: TURNS },
});

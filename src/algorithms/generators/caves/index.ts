import { defineGenerator, type Shown } from '../../common/algorithm.ts';
import { sizeOf } from '../../common/statistics.ts';
import { rowCells } from '../rows.ts';
import * as algorithm from './caves.ts';
import { type KEEPS, LINE, ROUNDS } from './caves.ts';

/** How many cells of the step's row became rock, or floor. */
function changedTo({ maze: { grid }, record, rock, before }: Shown<typeof KEEPS>, isRock: boolean): number {
  const matching = rowCells(grid, grid.row(record.cell)).filter((cell) => rock.has(cell) === isRock);
  return before(() => matching.filter((cell) => rock.has(cell) !== isRock).length);
}

export default defineGenerator(algorithm, {
  expectedSteps: (cells) => (ROUNDS + 1) * Math.sqrt(cells),
  kind: 'blocks',
  isImperfect: () => true,
  styles: { rock: { draw: 'rock' } },
  statistics: {
    rock: sizeOf('rock'),
    turnedSolid: (now) => changedTo(now, true),
    cleared: (now) => changedTo(now, false),
  },
  curve: ['rock', 'rock'],
  notable: ['digs', LINE.dig],
  counters: ['rock'],
  legend: { rock: 'rock', scan: 'setting' },
  runs: { [LINE.loop]: [LINE.smooth] },
  focus: ({ maze: { grid }, record: { line, cell } }) => ({
    cells: line === LINE.dig ? [cell] : rowCells(grid, grid.row(cell)),
    isSetting: true,
  }),
});

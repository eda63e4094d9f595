import { defineGenerator } from '../../common/algorithm.ts';
import { wayAmong } from '../../common/choices.ts';
import { growthOf, sizeOf, stepsOn } from '../../common/statistics.ts';
import { smallerFlooded } from '../joining.ts';
import * as algorithm from './dungeon.ts';
import { freeAround, LINE } from './dungeon.ts';

export default defineGenerator(algorithm, {
  expectedSteps: (cells) => 1.6 * cells,
  isImperfect: () => true,
  styles: { regions: { draw: 'tints', isListed: true }, rock: { draw: 'rock' } },
  statistics: {
    roomSize: growthOf('inRooms'),
    doors: stepsOn(LINE.door, LINE.secondDoor),
    trimmed: sizeOf('rock'),
  },
  curve: ['regionsLeft', 'regions'],
  notable: ['doors', LINE.door, LINE.secondDoor],
  counters: ['doors', 'trimmed'],
  legend: { site: 'setting', regions: 'regions', rock: 'rock' },
  choices: { [LINE.corridor]: wayAmong(freeAround) },
  focus(now, isMoving) {
    if (now.record.line <= LINE.hollow) return { cells: [...now.proposed.entries()], isSetting: true };
    return now.record.line === LINE.door ? smallerFlooded('regions')(now, isMoving) : undefined;
  },
});

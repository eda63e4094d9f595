import { choice, range, toggle, type ValuesOf } from '../../algorithms/common/options.ts';
import { BOOKLET_OPTIONS } from '../../formats/booklet.ts';
import { EXPORT_OPTIONS } from '../../formats/common/export-options.ts';
import { PHASE_CHOICES } from '../player/algorithm-runs.ts';

export const CHOICES = {
  ...EXPORT_OPTIONS,
  ...BOOKLET_OPTIONS,
  /** `pageSize` is the same option as `paper`, in a field that takes any size. */
  pageSize: EXPORT_OPTIONS.paper,
  phases: choice(PHASE_CHOICES),
  seconds: range(12, 3, 120, 'whole'),
  frame: choice(['640x360', '960x540', '1280x720', '1920x1080'], '960x540'),
  sentence: toggle(true),
  style: choice(['print', 'shown']),
  enlargement: range(1, 1, 4, 'whole'),
  embedding: choice(['frame', 'figure']),
  paused: toggle(false),
  pseudocode: toggle(false),
  legend: toggle(false),
  predict: toggle(false),
};

export type Choices = ValuesOf<typeof CHOICES>;
export type ChoiceName = keyof Choices;

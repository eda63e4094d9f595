import type { Recording } from '../../timeline/recording.ts';
import { labelsOf } from '../text/algorithm-text.ts';
import { words } from '../text/words.ts';

const POINTS = 240;
/** More ticks than this would be a smear. */
const MOST_TICKS = 160;

/** What the timeline shows of a phase besides its length. */
export interface Profile {
  /** The curve's heights from 0 to 1, evenly spaced over the phase. Empty if there is nothing to plot. */
  readonly curve: readonly number[];
  /** Where the phase's notable steps lie, from 0 to 1, if they are rare. */
  readonly ticks: readonly number[];
  /** The steps of the phase that the user has steered. */
  readonly steered?: readonly number[];
  readonly caption: string;
}

const profiles = new WeakMap<Recording, Profile>();

export function profileOf(recording: Recording | undefined): Profile | undefined {
  if (!recording?.replay || !recording.isComplete || recording.length === 0) return undefined;
  const known = profiles.get(recording);
  if (known) return known;
  const { display, trace } = recording.replay;
  const [label, ...lines] = display.notable;
  const { steps } = trace.totals(trace.length);
  const count = lines.reduce((sum, line) => sum + (steps.get(line) ?? 0), 0);
  const ticks: number[] = [];
  if (count <= Math.min(MOST_TICKS, trace.length / 5))
    for (let step = trace.find(lines, 0, 1); step; step = trace.find(lines, step, 1))
      ticks.push(step / trace.length);
  const { timeline } = labelsOf(recording.job);
  const captions = [
    display.curve && timeline[display.curve[0]],
    ticks.length > 0 && words.explainer.ticksAre(timeline[label]),
  ];
  const profile = {
    curve: display.curve ? curveOf(recording) : [],
    ticks,
    steered: recording.steered,
    caption: captions.filter(Boolean).join(' · '),
  };
  profiles.set(recording, profile);
  return profile;
}

export function curveOf({ samples, length }: Recording, from = 0, to = length): number[] {
  let at = 0;
  const sizes = Array.from({ length: POINTS + 1 }, (_, point) => {
    while (at + 1 < samples.length && samples[at + 1][0] <= Math.round(from + (point * (to - from)) / POINTS))
      at++;
    return samples[at][1];
  });
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  return sizes.map((size) => (size - least) / Math.max(1, most - least));
}

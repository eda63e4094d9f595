import type { Containers } from '../../containers/containers.ts';

export type Sample = readonly [step: number, size: number];

/** The gap between samples grows by this share of the steps so far, since a run's length is not known beforehand. */
const SPACING = 1 / 400;

/** Notes how large some containers are as a run goes on, for the curve on the timeline. */
export class CurveSampler {
  private samples: Sample[] = [];
  private step = 0;
  private due = 1;

  constructor(
    private readonly make: Containers,
    private readonly names: readonly string[],
  ) {}

  afterStep(): void {
    if (++this.step < this.due) return;
    this.due += Math.ceil(this.step * SPACING);
    this.samples.push([this.step, this.names.reduce((sum, name) => sum + this.make.sizeOf(name), 0)]);
  }

  /** Returns the samples taken since the last call. */
  take(): Sample[] {
    return this.samples.splice(0);
  }
}

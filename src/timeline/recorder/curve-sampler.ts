import type { Containers } from '../../containers/containers.ts';

export type Sample = readonly [step: number, size: number];

/** The length of a run is not known beforehand, so the gap between samples grows with it: by this share. */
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

  /** Those since the last call. */
  take(): Sample[] {
    return this.samples.splice(0);
  }
}

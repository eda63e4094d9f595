export type PhaseName = 'generate' | 'solve' | 'race' | 'run';

/** A stretch of the timeline that may still be growing. */
export interface Phase {
  readonly name: PhaseName;
  /** The label tells apart phases of the same name, such as a mouse's runs. */
  readonly label?: string;
  /** The number of steps that have arrived. */
  readonly length: number;
  readonly expectedLength: number;
  readonly isComplete: boolean;
}

/** A position that can be asked for before the steps up to it exist. */
export type Position = number | 'end' | { readonly phase: string; readonly fraction: number };

/** Where a timeline stands. A player goes there whenever it is given a bookmark that it did not write itself. */
export interface Bookmark {
  /** The step to pause at. Without one, the player plays. */
  readonly step?: number | 'end';
  /** Where play begins. The default is the start. */
  readonly playsFrom?: Position;
  readonly playsTo?: number;
}

/** The name by which a position refers to a phase. */
export const keyOf = ({ name, label }: Phase): string => label ?? name;

export const lengthOf = (phases: readonly Phase[]): number =>
  phases.reduce((sum, { length }) => sum + length, 0);

export const startOf = (phases: readonly Phase[], index: number): number => lengthOf(phases.slice(0, index));

/** A phase's last step belongs to it, not to the next. */
export function phaseIndexAt(phases: readonly Phase[], step: number): number {
  const index = phases.findIndex((_, i) => step <= startOf(phases, i + 1));
  return index < 0 ? phases.length - 1 : index;
}

export function positionOf(phases: readonly Phase[], step: number): Position {
  const index = phaseIndexAt(phases, step);
  const { expectedLength, isComplete } = phases[index];
  const into = step - startOf(phases, index);
  if (into === 0 && !(isComplete && index > 0)) return 0;
  return { phase: keyOf(phases[index]), fraction: expectedLength === 0 ? 1 : into / expectedLength };
}

/** The step at a position, or undefined while that is not known yet. */
export function stepAt(phases: readonly Phase[], position: Position): number | undefined {
  const length = lengthOf(phases);
  const isComplete = phases.every((phase) => phase.isComplete);
  if (position === 'end') return isComplete ? length : undefined;
  if (typeof position === 'number')
    return position <= length || isComplete ? Math.min(position, length) : undefined;

  const index = phases.findIndex((phase) => keyOf(phase) === position.phase);
  if (index < 0) return 0;
  if (!phases.slice(0, index).every((phase) => phase.isComplete)) return undefined;
  const phase = phases[index];
  const into = Math.max(1, Math.round(position.fraction * phase.expectedLength));
  // The first steps of a long phase are not worth waiting for its exact length.
  const isKnown = phase.isComplete || (into <= phase.length && position.fraction < 0.01);
  return isKnown ? startOf(phases, index) + Math.min(into, phase.length) : undefined;
}

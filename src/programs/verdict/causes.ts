import type { Picture } from '../drawing/picture.ts';
import type { Ending } from '../protocol/task.ts';
import { finding, type Judgment } from './findings.ts';
import { pointOf } from './routes.ts';

const MOST_CELLS_NAMED = 4;

/** Adds what the picture shows of why a run never ended, or why its route is long. */
export function withCauses(judgment: Judgment, { stop }: Ending, picture: Picture): Judgment {
  const { drawing, collections, positions } = picture;
  const watches = [...collections.watches.values()];
  if (judgment.grade === 'legal' && !positions.hasWalked) {
    const stack = watches.find(
      ({ name, taken, takenNewest }) => taken > 1 && taken === takenNewest && /queue|^q$/i.test(name),
    );
    return stack
      ? { ...judgment, findings: judgment.findings.toSpliced(1, 0, finding('takesNewest', stack.name)) }
      : judgment;
  }
  const { step: last } = drawing.machine;
  const step = [...drawing.reached.values()].pop() ?? 0;

  if (!stop || stop === 'garbled' || step === 0 || step > last / 2) return judgment;

  const recent = [...(positions.stoodAt.size > 0 ? positions.stoodAt : drawing.seenAt)]
    .filter(([, at]) => at > (last + step) / 2)
    .map(([cell]) => pointOf(drawing.maze, cell));
  const [largest] = watches.toSorted((a, b) => (b.object?.size ?? 0) - (a.object?.size ?? 0));
  const empty = watches.find(({ name, object }) => object?.size === 0 && !drawing.groups.has(name));
  const findings = [
    finding('noProgress', step, recent.length <= MOST_CELLS_NAMED ? recent : []),
    ...((largest?.object?.size ?? 0) > drawing.maze.cellCount ? [finding('grows', largest.name)] : []),
    ...(empty ? [finding('staysEmpty', empty.name)] : []),
  ];
  return {
    ...judgment,
    step,
    findings: stop === 'user' ? [...judgment.findings, ...findings] : [...findings, ...judgment.findings],
  };
}

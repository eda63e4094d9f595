import { ALGORITHMS, DIALS, type DialName } from '../../algorithms/catalogue.ts';
import type { Runner } from '../../analysis/runners.ts';
import { type AnyJob, dialsOf } from '../../timeline/recording.ts';
import { nameOf, words } from './words.ts';

/** A runner's name is followed by the dials that are not at their defaults, or that tell it from another of its algorithm. */
export function runnerNames(runners: readonly Runner[]): string[] {
  return runners.map(({ id, dials }) => {
    const twins = runners.filter((other) => other.id === id);
    const differing = (Object.keys(ALGORITHMS[id].dials) as DialName[]).filter(
      (name) =>
        dials[name] !== DIALS[name].fallback || twins.some((twin) => twin.dials[name] !== dials[name]),
    );
    const settings = differing.map((name) => {
      const { label, names }: { label: string; names?: Record<string, string> } = words.panel.dials[name];
      return words.compare.dialAt(label, names?.[String(dials[name])] ?? String(dials[name]));
    });
    return [nameOf(id), ...settings].join(' · ');
  });
}

/** Names the jobs of a race as `runnerNames` does. A user's program goes by its own name. */
export function jobNames(jobs: readonly AnyJob[]): string[] {
  const builtIn = jobs.filter((job) => job.kind !== 'program');
  const names = runnerNames(
    builtIn.map((job) => ({
      id: job.kind === 'generate' ? job.recipe.algorithm : job.solver,
      dials: dialsOf(job),
    })),
  );
  return jobs.map((job) => (job.kind === 'program' ? job.name : names[builtIn.indexOf(job)]));
}

import { ALGORITHMS, type AlgorithmId } from '../../algorithms/catalogue.ts';
import { AFTERWARD } from '../../algorithms/common/events.ts';
import { pickOptions } from '../../algorithms/common/options.ts';
import type { AlgorithmText, CodeLine, Labels } from '../../algorithms/text/types.ts';
import { isGenerator } from '../../analysis/race.ts';
import { type AnyJob, algorithmOf, type Recording } from '../../timeline/recording.ts';
import { words } from './words.ts';

/** An algorithm's words, as they are true with the job's dials. */
export function textOf(job: AnyJob): AlgorithmText {
  if (job.kind === 'program') return { name: job.name, rule: '', about: '', opening: [''], code: {} };
  return job.kind === 'generate' ? wordsOf(job.recipe.algorithm, job.recipe) : wordsOf(job.solver, job.rules);
}

/** `settings` may be any object that includes the algorithm's dials. */
export function wordsOf(id: AlgorithmId, settings: Readonly<Record<string, unknown>>): AlgorithmText {
  const usual = isGenerator(id) ? words.generators[id] : words.solvers[id];
  const dials = pickOptions(ALGORITHMS[id].dials, settings);
  const reworded = usual.withDials?.(dials) || {};
  const { grain, straightness } = dials;
  const leanings = [
    ...(grain ? [words.explainer.grained(Number(grain))] : []),
    ...(straightness ? [words.explainer.straightened(Number(straightness))] : []),
  ];
  const code = Object.entries(usual.code).map(([name, line]): [string, CodeLine] => {
    const text = reworded.code?.[name];
    return [name, text === undefined ? line : typeof line === 'string' ? text : [text, line[1]]];
  });
  return {
    ...usual,
    ...reworded,
    rule: words.sentences([reworded.rule ?? usual.rule, ...leanings]),
    code: Object.fromEntries(code),
  };
}

/** What the page calls an algorithm's counters, legend and lists. */
export function labelsOf(job: AnyJob): Required<Labels> {
  const { counters, legend, lists, timeline } = words.explainer;
  const own = textOf(job);
  return {
    counters: { ...counters, ...own.counters },
    legend: { ...legend, ...own.legend },
    lists: { ...lists, ...own.lists },
    timeline: { ...timeline, ...own.timeline },
  };
}

/** An algorithm's pseudocode, from the top. */
export function codeOf(job: AnyJob): CodeLine[] {
  const { code } = textOf(job);
  return Object.keys(job.kind === 'program' ? {} : algorithmOf(job).lines).map((name) => code[name]);
}

/** The lines as the page lists them. The opening of loops, which follows any generator, comes last. */
export function linesOf({ job, replay }: Recording): { line: number; code: string }[] {
  const lines = codeOf(job).map((code, line) => ({ line, code: typeof code === 'string' ? code : code[0] }));
  const opensLoops = job.kind === 'generate' && job.recipe.loops > 0 && replay?.maze.kind === 'walls';
  return opensLoops ? [...lines, { line: AFTERWARD, code: words.explainer.loopsCode }] : lines;
}

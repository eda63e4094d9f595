import { AFTERWARD } from '../../algorithms/common/events.ts';
import type { AlgorithmText, CodeLine, Facts, Labels, Sentence } from '../../algorithms/text/types.ts';
import { crossingOn } from '../../maze/crossings.ts';
import { NONE } from '../../maze/grids/grid.ts';
import { structureOf } from '../../maze/structure.ts';
import { type AnyJob, algorithmOf, type Recording } from '../../timeline/recording.ts';
import type { Replay } from '../../timeline/replay.ts';
import type { Presenter } from '../../views/scene/presenter.ts';
import { compass, coordinates, words } from '../text/words.ts';

export function textOf(job: AnyJob): AlgorithmText {
  if (job.kind === 'program') return { name: job.name, rule: '', about: '', opening: [''], code: {} };
  return job.kind === 'generate' ? words.generators[job.recipe.algorithm] : words.solvers[job.solver];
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
export const codeOf = (job: AnyJob): CodeLine[] =>
  Object.keys(job.kind === 'program' ? {} : algorithmOf(job).lines).map((name) => textOf(job).code[name]);

/** The lines as the page lists them. The opening of loops, which follows any generator, comes last. */
export function linesOf({ job, replay }: Recording): { line: number; code: string }[] {
  const lines = codeOf(job).map((code, line) => ({ line, code: typeof code === 'string' ? code : code[0] }));
  const opensLoops = job.kind === 'generate' && job.recipe.loops > 0 && replay?.maze.kind === 'walls';
  return opensLoops ? [...lines, { line: AFTERWARD, code: words.explainer.loopsCode }] : lines;
}

/** What to say about the step that a presenter shows. */
export function sentenceFor(presenter: Presenter): Sentence {
  const { recording, replay } = presenter;
  const { job, verdict } = recording;
  const { record, maze } = replay;
  if (presenter.isAtEnd && verdict)
    return words.explainer.verdict(verdict, maze.costs !== undefined, replay.display.looksAgain === true);
  if (presenter.isAtEnd && recording.maze) {
    // For most generators the last step tells, which spares a pass over the whole maze.
    const amongWalls = record.line === AFTERWARD ? 'loops' : 'perfect';
    const isImperfect = job.kind === 'generate' && 'isImperfect' in algorithmOf(job);
    return words.explainer.finished(isImperfect ? structureOf(recording.maze) : amongWalls);
  }
  if (replay.step === 0) return textOf(job).opening;
  if (record.line === AFTERWARD)
    return words.explainer.openedLoop(
      coordinates(maze.grid, record.from),
      replay.container('deadEndsToOpen').numberAt(0),
    );
  const crossing = record.type === 'wall-removal' ? crossingOn(maze.grid, record.from, record.cell) : NONE;
  if (crossing !== NONE)
    return words.explainer.crossed(
      coordinates(maze.grid, crossing),
      crossing !== record.from && crossing !== record.cell,
    );
  const line = codeOf(job)[record.line];
  return typeof line === 'string' ? [line] : line[1](factsOf(replay));
}

/** A figure is worked out only if the sentence reads it. */
function factsOf(replay: Replay): Facts {
  const { type, cell, from } = replay.record;
  const { grid } = replay.maze;
  const facts = {
    type,
    at: coordinates(grid, cell),
    from: coordinates(grid, from),
    way: compass(grid, from, [cell]),
    get rival() {
      return coordinates(grid, replay.choice?.candidates[1]?.cell ?? cell);
    },
    get untried() {
      return compass(
        grid,
        cell,
        Object.values(replay.display.styles).flatMap(({ untried }) => untried?.(replay, cell) ?? []),
      );
    },
  };
  for (const [name, figure] of Object.entries(replay.display.figures))
    Object.defineProperty(facts, name, { get: () => figure(replay) });
  return facts;
}

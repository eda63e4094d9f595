import { AFTERWARD } from '../../algorithms/events.ts';
import type { AlgorithmText, Facts, Sentence } from '../../algorithms/text/types.ts';
import type { StepRecord } from '../../playback/chunk.ts';
import type { Job } from '../../playback/job.ts';
import type { Presenter } from '../presenter.ts';
import { coordinates, words } from '../text/words.ts';

export function textOf(job: Job): AlgorithmText {
  return job.kind === 'generate' ? words.generators[job.recipe.algorithm] : words.solvers[job.solver];
}

/** What to say about the step that a presenter shows. */
export function sentenceFor(presenter: Presenter): Sentence {
  const { recording, track } = presenter;
  const { job, verdict } = recording;
  const { record, maze } = track;
  if (presenter.isAtEnd && verdict)
    return words.explainer.verdict(verdict, maze.costs !== undefined, track.display.looksAgain === true);
  if (presenter.isAtEnd) return words.explainer.finished(maze.kind === 'walls' && record?.line !== AFTERWARD);
  if (!record) return textOf(job).opening;
  if (record.line === AFTERWARD)
    return words.explainer.openedLoop(coordinates(maze.grid, record.from), record.count);
  const line = textOf(job).code[record.line];
  return typeof line === 'string' ? [line] : line[1](factsOf(presenter, record));
}

function factsOf(presenter: Presenter, { type, cell, from, size, count }: StepRecord): Facts {
  const { maze, board, display } = presenter.track;
  const { grid } = maze;
  const source = display.lists?.[0].source ?? 'upcoming';
  const [g, h, f] = (['g', 'h', 'f'] as const).map((name) =>
    words.number(presenter.valueOf(name, cell) ?? 0),
  );
  // A pick keeps its size where other events keep their `from`.
  const origin = Math.min(from, maze.cellCount - 1);
  return {
    type,
    at: coordinates(grid, cell),
    from: coordinates(grid, origin),
    size,
    count,
    listed: source === 'upcoming' ? 0 : board.size(source),
    g,
    h,
    f,
    across: grid.column(cell) - grid.column(origin) + 1,
    down: grid.row(cell) - grid.row(origin) + 1,
  };
}

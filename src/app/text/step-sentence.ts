import { AFTERWARD } from '../../algorithms/common/events.ts';
import { isImperfect } from '../../algorithms/recipe.ts';
import type { Facts, Sentence } from '../../algorithms/text/types.ts';
import { crossingOn } from '../../maze/crossings.ts';
import { NONE } from '../../maze/grids/grid.ts';
import { structureOf } from '../../maze/structure.ts';
import type { Replay } from '../../timeline/replay.ts';
import type { Presenter } from '../../views/scene/presenter.ts';
import { codeOf, textOf } from './algorithm-text.ts';
import { compass, coordinates, words } from './words.ts';

/** Returns the sentence that explains the step on show. */
export function sentenceFor(presenter: Presenter): Sentence {
  const { recording, replay } = presenter;
  const { job, verdict } = recording;
  const { record, maze } = replay;
  if (presenter.isAtEnd && verdict)
    return words.explainer.verdict(
      verdict,
      maze.costs !== undefined,
      replay.display.looksAgain === true,
      textOf(job).closing?.(factsOf(replay)),
    );
  if (presenter.isAtEnd && recording.maze) {
    // For most generators the last step tells whether the maze has loops, which spares a pass over the whole maze.
    const amongWalls = record.line === AFTERWARD ? 'loops' : 'perfect';
    const mayBeAny = job.kind === 'generate' && isImperfect(job.recipe.algorithm, job.recipe);
    return words.explainer.finished(mayBeAny ? structureOf(recording.maze) : amongWalls);
  }
  if (replay.step === 0) return textOf(job).opening;
  if (record.line === AFTERWARD)
    return words.explainer.openedLoop(
      coordinates(maze.grid, record.from),
      replay.container('deadEndsToOpen').value,
    );
  const crossing = record.type === 'wall-removal' ? crossingOn(maze.grid, record.from, record.cell) : NONE;
  if (crossing !== NONE)
    return words.explainer.crossed(
      coordinates(maze.grid, crossing),
      crossing !== record.from && crossing !== record.cell,
    );
  // The algorithm's own reason, such as chance, is not why a steered step went as it did.
  if (
    recording.steered.length > 0 &&
    recording.steered.includes(replay.step - (replay.choice?.pickedAgo ?? 0))
  ) {
    const [from, at] = [record.from, record.cell].map((cell) => coordinates(maze.grid, cell));
    return words.explainer.chosen(
      replay.choice?.of === 'regions' ? at : from,
      at,
      replay.choice?.of === 'walls',
    );
  }
  const line = codeOf(job)[record.line];
  return typeof line === 'string' ? [line] : line[1](factsOf(replay));
}

/** A statistic is worked out only if the sentence reads it. */
function factsOf(replay: Replay): Facts {
  const { type, cell, from } = replay.record;
  const { grid } = replay.maze;
  const facts = {
    type,
    dials: replay.moment.dials,
    at: coordinates(grid, cell),
    from: coordinates(grid, from),
    way: compass(grid, from, [cell]),
    get ranking() {
      return compass(grid, from, replay.choice?.candidates.map((each) => each.cell) ?? []);
    },
    get rival() {
      return coordinates(grid, replay.choice?.candidates[1]?.cell ?? cell);
    },
    get untried() {
      return compass(
        grid,
        cell,
        Object.values(replay.display.styles).flatMap((style) => style?.untried?.(replay.moment, cell) ?? []),
      );
    },
  };
  for (const name of Object.keys(replay.display.statistics))
    Object.defineProperty(facts, name, { get: () => replay.statistic(name) });
  return facts;
}

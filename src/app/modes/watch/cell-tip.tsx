import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { distancesFrom, UNREACHED } from '../../../maze/distances.ts';
import type { MazeDocument } from '../../document/document.ts';
import { valuesOf } from '../../explainer/list-entries.ts';
import type { Player } from '../../player/player.ts';
import { coordinates, words } from '../../text/words.ts';
import type { PageStage } from '../page-stage.ts';
import type { WatchPointer } from './pointer.ts';

/** Tells what the algorithm knows of the cell under the pointer. */
export function CellTip({
  doc,
  player,
  tool,
  stage,
}: {
  doc: MazeDocument;
  player: Player;
  tool: WatchPointer;
  stage: PageStage;
}): VNode {
  const [cell, hovering] = [tool.cell.value, tool.hovering.value];
  const { replay, recording } = player.narration.value?.pictured ?? {};
  const heated = doc.settings.heat && recording?.job.kind === 'solve' ? replay?.maze : undefined;
  // The search is made when the pointer first comes, and kept for as long as the maze.
  const distances = useMemo(
    () => computed(() => heated && distancesFrom(heated, heated.start).moves),
    [heated],
  );
  if (cell === undefined || !hovering || !replay?.maze.has(cell))
    return <div class="cell-tip floating" hidden />;

  const [{ maze }, moves] = [replay, distances.value];
  const facts = [coordinates(maze.grid, cell), ...valuesOf(replay, cell)];
  for (const sets of replay.drawnAs('tints')) facts.push(words.explainer.regionOf(sets.sizeOf(cell)));
  if (maze.isFloor(cell) && maze.costOf(cell) > 1) facts.push(words.explainer.cost(maze.costOf(cell)));
  if (moves && moves[cell] !== UNREACHED) facts.push(words.explainer.movesFromStart(moves[cell]));
  const action =
    stage.hands()?.hoveredAction ??
    (tool.claims(hovering.point, hovering.view) ? words.steer.choose : undefined);
  // Where a click on the middle of a cell does something, its steps are a right click away.
  const fillsCell = action !== undefined && stage.hands()?.hoveredSpot.value?.side === undefined;

  const { pane, density } = hovering.view;
  const { x, y } = hovering.view.toCanvas(hovering.point);
  const side = x > pane.x + pane.width / 2 ? 'calc(-100% - 12px)' : '16px';
  const rise = y > pane.y + pane.height - 50 * density ? '-36px' : '16px';
  const transform = `translate(${x / density}px, ${y / density}px) translate(${side}, ${rise})`;
  return (
    <div class="cell-tip floating" style={{ transform }}>
      {facts.join(' · ')}
      {action && <em>{[action, ...(fillsCell ? [words.touch.inspects] : [])].join(' · ')}</em>}
    </div>
  );
}

import type { VNode } from 'preact';
import type { MazeDocument } from '../../document/document.ts';
import { words } from '../../text/words.ts';
import { Button } from '../../ui/buttons.tsx';
import { openDialog } from '../../ui/dialog.tsx';

interface Score {
  /** How many moves were made, and how many the shortest route has. */
  readonly walked: number;
  readonly shortest: number;
  readonly hintsUsed: number;
  readonly time: string;
}

export function congratulate(
  { walked, shortest, hintsUsed, time }: Score,
  doc: MazeDocument,
  playAgain: () => void,
): void {
  const text = words.walk;
  const statistics = [
    [time, text.time],
    [words.number(walked), text.movesMade],
    [words.number(shortest), text.shortestRoute],
  ];
  const content = (): VNode => (
    <>
      <p>{text.praise(walked === shortest, hintsUsed)}</p>
      <ul class="statistics">
        {statistics.map(([value, label]) => (
          <li>
            <strong>{value}</strong> {label}
          </li>
        ))}
      </ul>
      <form class="button-row row" method="dialog">
        <Button type="submit" onClick={playAgain}>
          {text.playAgain}
        </Button>
        <Button type="submit" class="is-primary" onClick={() => doc.newMaze()}>
          {words.panel.newMaze}
        </Button>
        <Button type="submit" onClick={() => doc.watchSolver()}>
          {words.watchSolver}
        </Button>
      </form>
    </>
  );
  openDialog(text.congratulations, content);
}

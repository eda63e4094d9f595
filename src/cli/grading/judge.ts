import type { Cell, Point } from '../../maze/grids/grid.ts';
import type { Maze } from '../../maze/maze.ts';
import { n } from '../../messages/en-numbers.ts';
import { count, findings, place } from '../../programs/verdict/en.ts';
import { judgeRoute } from '../../programs/verdict/endings.ts';
import { finding, type Judgment, sayWith } from '../../programs/verdict/findings.ts';
import { Referee } from '../../programs/verdict/referee.ts';
import type { Answer } from './answers.ts';
import type { Assignment } from './assignment.ts';

/** `legal` is a route that is not the shortest. The last four are faults of the program's run, and not of its route. */
export type Result = 'right' | 'legal' | 'wrong' | 'unreadable' | 'crash' | 'timeout' | 'endless-output';

export interface Verdict {
  readonly result: Result;
  readonly says: string;
  /** The moves of the program's route, if it gave a legal one. */
  readonly moves?: number;
  /** The route to replay, legal or not. */
  readonly points?: readonly Point[];
}

/** Names a cell as the assignment's programs do. */
const namer = (assignment: Assignment) => {
  const { answer, 'count-from': from } = assignment;
  return ({ x, y }: Point): string => place({ x: x + from, y: y + from }, answer !== 'xy');
};

export function judgeAnswer(answer: Answer, referee: Referee, assignment: Assignment): Verdict {
  const at = namer(assignment);
  const worded = ({ grade, findings: [first], route }: Judgment, points?: readonly Point[]): Verdict => ({
    result: grade === 'unknown' ? 'wrong' : grade,
    says: sayWith(findings(at, String, ''), first),
    moves: grade !== 'wrong' && route ? route.length - 1 : undefined,
    points,
  });
  switch (answer.kind) {
    case 'unreadable':
      return { result: 'unreadable', says: answer.why };
    case 'none':
      return worded(judgeRoute([], referee));
    case 'route':
      return worded(judgeRoute(answer.points, referee), answer.points);
    case 'length':
      return judgeLength(answer.moves, referee, assignment['count-from']);
    case 'marks': {
      const { maze } = referee;
      const marked = new Set([...answer.cells, maze.start, ...maze.goals]);
      const route = routeThrough(marked, maze);
      const points = route.map((cell) => maze.grid.coordinates(cell));
      const judgment = judgeRoute(points, referee);
      if (judgment.move || (route.length === 0 && marked.size === 1 + maze.goals.length))
        return worded(judgment, points);
      const stray = strayAmong(marked, route, maze);
      if (stray) return { result: 'wrong', says: stray.says(at(maze.grid.coordinates(stray.cell))) };
      // Marks that touch each other are walked in some order that the picture does not tell.
      const moves = marked.size - maze.goals.length;
      if (moves === route.length - 1) return worded(judgment, points);
      return {
        ...worded({ grade: 'legal', findings: [finding('longer', moves, referee.bestMoves)] }),
        moves,
      };
    }
  }
}

function judgeLength(moves: number, { best, bestMoves }: Referee, from: number): Verdict {
  const given = `It gives a length of ${n(moves + from)}`;
  if (best.length > 0 && moves === bestMoves)
    return { result: 'right', says: `${given}, and that is right.`, moves };
  const truth =
    best.length > 0
      ? `the shortest route has ${count(bestMoves + from, from ? 'cell' : 'move')}`
      : 'there is no route';
  return { result: 'wrong', says: `${given}, but ${truth}.` };
}

/** The shortest way from the start to a goal over marked cells, which crosses a wall only if it must. */
function routeThrough(marked: ReadonlySet<Cell>, maze: Maze): readonly Cell[] {
  const { start, goals } = maze;
  const ways = (cell: Cell): Cell[] => maze.neighbors(cell).filter((next) => marked.has(next));
  return new Referee(maze, { start, goals, ways, cost: (_, to) => (maze.isFloor(to) ? 1 : marked.size) })
    .best;
}

/** The first mark that can be no part of one route. */
function strayAmong(
  marked: ReadonlySet<Cell>,
  route: readonly Cell[],
  maze: Maze,
): { cell: Cell; says(place: string): string } | undefined {
  const around = (cell: Cell): Cell[] => maze.neighbors(cell).filter((next) => marked.has(next));
  const joined = new Set([maze.start]);
  for (const cell of joined) for (const next of around(cell)) joined.add(next);
  if (route.length === 0)
    return {
      cell: [...joined][joined.size - 1],
      says: (place) => `Its marks end at ${place}, which is not the goal.`,
    };
  const marks = [...marked].filter((cell) => cell !== maze.start && !maze.goals.includes(cell));
  const wall = marks.find((cell) => !maze.isFloor(cell));
  if (wall !== undefined) return { cell: wall, says: (place) => `It marks the wall at ${place}.` };
  const cell = marks.find((each) => !joined.has(each) || around(each).length < 2);
  return cell === undefined
    ? undefined
    : { cell, says: (place) => `It marks ${place}, which is off its route.` };
}

import type { Point } from '../../maze/grids/grid.ts';
import { n } from '../../messages/en-numbers.ts';
import { count, findings, place } from '../../programs/verdict/en.ts';
import { judgeRoute } from '../../programs/verdict/endings.ts';
import { finding, type Judgment, sayWith } from '../../programs/verdict/findings.ts';
import type { Referee } from '../../programs/verdict/referee.ts';
import type { Answer } from './answers.ts';
import type { Assignment } from './assignment.ts';
import { faultOfMarks, routeThrough } from './marks.ts';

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
      const stray = faultOfMarks(marked, route, maze);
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

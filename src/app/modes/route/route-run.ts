import type { Steps } from '../../../algorithms/common/algorithm.ts';
import type { Sentence } from '../../../algorithms/text/types.ts';
import type { Containers } from '../../../containers/containers.ts';
import { Stack } from '../../../containers/stack.ts';
import { type Cell, NONE, type Point } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import { ROUTE } from '../../../programs/drawing/canvas.ts';
import { displayOf } from '../../../programs/drawing/display.ts';
import { directionOf } from '../../../programs/protocol/route-text.ts';
import { judgeRoute, verdictOf } from '../../../programs/verdict/endings.ts';
import type { Finding, Judgment } from '../../../programs/verdict/findings.ts';
import { sayWith } from '../../../programs/verdict/findings.ts';
import { Referee } from '../../../programs/verdict/referee.ts';
import { recordSteps } from '../../../timeline/recorder/record.ts';
import { Recording } from '../../../timeline/recording.ts';
import type { Scene } from '../../../views/scene/scene.ts';
import type { Run } from '../../player/run.ts';
import { words } from '../../text/words.ts';
import { currentPalette } from '../../ui/theme.ts';
import { drawFaultyMove } from '../code/draw-faulty-move.ts';

const placeOf = (point: Point): string => words.code.place(point, true);

/** A route that was given from outside, with a step for each move. It is followed through walls, as far as it stays in the maze. */
export class RouteRun implements Run {
  readonly name = words.modes.route;
  readonly recording: Recording;
  readonly judgment: Judgment;
  /** The step that makes the first illegal move. */
  readonly faultStep: number | undefined;

  constructor(
    readonly maze: Maze,
    private readonly points: readonly Point[],
  ) {
    const referee = new Referee(maze);
    this.judgment = judgeRoute(points, referee);
    const { move } = this.judgment;
    this.faultStep = move && points.indexOf(move[1]);
    this.recording = new Recording({ kind: 'program', name: this.name, maze: maze.toData() });
    const display = displayOf([]);
    const cells = points.map((point) => referee.cellAt(point));
    for (const report of recordSteps(maze, display, (make) => walk(cells, make)))
      if (report) this.recording.receive(report, display);
    this.recording.receive({ kind: 'solved', verdict: verdictOf(this.judgment, maze, 0) });
  }

  decorate(scene: Scene): Scene {
    const { move } = this.judgment;
    const isShown = move && this.step >= (this.faultStep ?? 0);
    return { ...scene, decorate: (ink) => isShown && drawFaultyMove(ink, this.maze, move, currentPalette()) };
  }

  findNotable(from: number, direction: -1 | 1): number | undefined {
    return this.faultStep !== undefined && Math.sign(this.faultStep - from) === direction
      ? this.faultStep
      : undefined;
  }

  sentence(): Sentence {
    const { step, points, faultStep } = this;
    const [first, second] = this.judgment.findings.map(say);
    if (step === this.recording.length) return [first, second];
    if (step === 0) return [words.code.route.setsOut(placeOf(points[0]))];
    const [from, to] = [points[step - 1], points[step]];
    return [words.code.route.move(step, directionOf(from, to), placeOf(to)), step === faultStep ? first : ''];
  }

  private get step(): number {
    return this.recording.replay?.step ?? 0;
  }
}

export const say = (finding: Finding): string => sayWith(words.code.findings(placeOf, String, ''), finding);

function* walk(cells: readonly Cell[], make: Containers): Steps<void> {
  const route = make.one(ROUTE, Stack);
  if (cells[0] === NONE) return;
  route.push(cells[0]);
  for (const to of cells.slice(1)) {
    const from = route.top;
    if (to !== NONE) route.push(to);
    yield { type: 'line', line: 0, from, to: route.top };
    if (to === NONE) return;
  }
}

import type { Sentence } from '../../../algorithms/text/types.ts';
import type { Point } from '../../../maze/grids/grid.ts';
import { ahead, cellAtSpot, isEdge } from '../../../mouse/course.ts';
import type { MouseStep, RecordedRun, Thought } from '../../../mouse/recorded-run.ts';
import { costOf, pointsOf } from '../../../mouse/score.ts';
import { Presenter } from '../../../views/scene/presenter.ts';
import type { Scene } from '../../../views/scene/scene.ts';
import type { Run } from '../../player/run.ts';
import { words } from '../../text/words.ts';
import { currentPalette } from '../../ui/theme.ts';
import { MouseDrawing } from './draw-mouse.ts';
import { text } from './words.ts';

/** A mouse's run as pictures and sentences, for the page and for films. */
export class MouseRun implements Run {
  readonly presenter: Presenter;
  readonly name: string;

  constructor(readonly run: RecordedRun) {
    this.presenter = new Presenter(run.recording, run.replay);
    this.name = run.header.name;
  }

  scene(): Scene {
    const { run } = this;
    const scene = this.presenter.scene();
    const decorate: Scene['decorate'] = (ink) =>
      new MouseDrawing(ink, run, currentPalette(), scene.motion).draw();
    return { ...scene, run: run.replay, showsEnds: false, countsUp: true, decorate };
  }

  sentence(): Sentence {
    const { steps, replay, ending } = this.run;
    const [before, now] = [steps[replay.step - 1], steps[replay.step]];
    const { event, pose, score } = now;
    if (ending && this.presenter.isAtEnd) {
      const { best, total } = score;
      return [
        best ? text.solved(pointsOf(score), costOf(best), costOf(total)) : text.unsolved(pointsOf(score)),
        text.endings[ending],
      ];
    }
    if (!event) return text.opening;
    if (event.kind === 'thought') return this.sayThought(event, now);
    if (event.kind === 'turn') return [text.turned(event.turn, pose.heading)];
    if (event.kind === 'ackReset') return text.wasReset;
    const hasMoved = pose !== before.pose;
    if (score.crashes === before.score.crashes)
      return [text.moved(event.halfSteps, pose.heading, nameOf(pose)), this.sayRun(before, now)];
    if (!event.obstacle) return text.noDistance;
    const crash = text.crashed(isEdge(event.obstacle), pose.heading, nameOf(pose));
    return [
      crash,
      words.sentences([hasMoved ? text.chargedAll(event.halfSteps) : text.stays, this.sayRun(before, now)]),
    ];
  }

  private sayRun({ score: before }: MouseStep, { score, pose }: MouseStep): string {
    const { maze } = this.run;
    const hasBegun = score.runs > before.runs;
    if (score.isRunning || !(before.isRunning || hasBegun)) return hasBegun ? text.runBegins(score.runs) : '';
    if (!maze.goals.includes(cellAtSpot(maze, pose))) return text.runAbandoned(score.runs);
    return text.runFinished(
      score.runs,
      costOf(score.current),
      score.best === before.best && before.best ? costOf(before.best) : undefined,
    );
  }

  private sayThought({ sensings, changed, falseWall }: Thought, { logged }: MouseStep): Sentence {
    const turns = (isWall: boolean): number[] => [
      ...new Set(
        sensings.filter(({ obstacle }) => (obstacle !== undefined) === isWall).map(({ turn }) => turn),
      ),
    ];
    const lines = [
      falseWall && text.falseWall(nameOf(ahead(falseWall, falseWall.x & 1 ? 4 : 6)), nameOf(falseWall, true)),
      sensings.length > 0 && text.sensed(turns(true), turns(false)),
      changed.wall + changed.color + changed.text > 0 && text.drew(changed),
    ].filter((line) => typeof line === 'string');
    const [lead = text.logged(this.run.log[logged - 1]?.text.slice(0, 80) ?? ''), ...rest] = lines;
    return [lead, words.sentences(rest)];
  }
}

/** A spot, in cells. On an edge that has a half in it, unless the cell that it belongs to is wanted. */
function nameOf({ x, y }: Point, isCell = false): string {
  return `(${[x, y].map((half) => (isCell ? half >> 1 : (half - 1) / 2)).join(', ')})`;
}

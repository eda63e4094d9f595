import type { Sentence } from '../../../algorithms/text/types.ts';
import type { Point } from '../../../maze/grids/grid.ts';
import { ahead, cellAtSpot, isEdge } from '../../../mouse/course.ts';
import type { MouseStep, RecordedRun, Thought } from '../../../mouse/recorded-run.ts';
import { costOf, pointsOf } from '../../../mouse/score.ts';
import type { Recording } from '../../../timeline/recording.ts';
import type { Scene } from '../../../views/scene/scene.ts';
import type { Run } from '../../player/run.ts';
import { words } from '../../text/words.ts';
import { currentPalette } from '../../ui/theme.ts';
import { MouseDrawing } from './draw-mouse.ts';

export class MouseRun implements Run {
  readonly name: string;
  readonly recording: Recording;

  constructor(readonly run: RecordedRun) {
    this.name = run.header.name;
    this.recording = run.recording;
  }

  decorate(scene: Scene): Scene {
    const { run } = this;
    const decorate: Scene['decorate'] = (ink) =>
      new MouseDrawing(ink, run, currentPalette(), scene.motion).draw();
    return { ...scene, run: run.replay, showsEnds: false, countsUp: true, hidesWalls: true, decorate };
  }

  findNotable(from: number, direction: -1 | 1): number | undefined {
    return this.run.findNotable(from, direction);
  }

  sentence(): Sentence {
    const { steps, replay, ending } = this.run;
    const [before, now] = [steps[replay.step - 1], steps[replay.step]];
    const { event, pose, score } = now;
    if (ending && replay.step === this.recording.length) {
      const { best, total } = score;
      return [
        best
          ? words.mouse.solved(pointsOf(score), costOf(best), costOf(total))
          : words.mouse.unsolved(pointsOf(score)),
        words.mouse.endings[ending],
      ];
    }
    if (!event) return words.mouse.opening;
    if (event.kind === 'thought') return this.sayThought(event, now);
    if (event.kind === 'turn') return [words.mouse.turned(event.turn, pose.heading)];
    if (event.kind === 'ackReset') return words.mouse.wasReset;
    const hasMoved = pose !== before.pose;
    if (score.crashes === before.score.crashes)
      return [words.mouse.moved(event.halfSteps, pose.heading, nameOf(pose)), this.sayRun(before, now)];
    if (!event.obstacle) return words.mouse.noDistance;
    const crash = words.mouse.crashed(isEdge(event.obstacle), pose.heading, nameOf(pose));
    return [
      crash,
      words.sentences([
        hasMoved ? words.mouse.chargedAll(event.halfSteps) : words.mouse.stays,
        this.sayRun(before, now),
      ]),
    ];
  }

  private sayRun({ score: before }: MouseStep, { score, pose }: MouseStep): string {
    const { maze } = this.run;
    const hasBegun = score.runs > before.runs;
    if (score.isRunning || !(before.isRunning || hasBegun))
      return hasBegun ? words.mouse.runBegins(score.runs) : '';
    if (!maze.goals.includes(cellAtSpot(maze, pose))) return words.mouse.runAbandoned(score.runs);
    return words.mouse.runFinished(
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
      falseWall &&
        words.mouse.falseWall(nameOf(ahead(falseWall, falseWall.x & 1 ? 4 : 6)), nameOf(falseWall, true)),
      sensings.length > 0 && words.mouse.sensed(turns(true), turns(false)),
      changed.wall + changed.color + changed.text > 0 && words.mouse.drew(changed),
    ].filter((line) => typeof line === 'string');
    const [lead = words.mouse.logged(this.run.log[logged - 1]?.text.slice(0, 80) ?? ''), ...rest] = lines;
    return [lead, words.sentences(rest)];
  }
}

/** Writes a spot's coordinates in cells. One coordinate of an edge ends in .5, unless `isCell` asks for the cell. */
function nameOf({ x, y }: Point, isCell = false): string {
  return `(${[x, y].map((half) => (isCell ? half >> 1 : (half - 1) / 2)).join(', ')})`;
}

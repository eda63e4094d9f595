import { computed, effect, signal } from '@preact/signals';
import type { Cell, Point } from '../../../maze/grids/grid.ts';
import { plainScene } from '../../../views/scene/scene.ts';
import type { View } from '../../../views/scene/view.ts';
import type { Pointing } from '../../explainer/pointing.ts';
import type { Task } from '../../lessons/lesson-file.ts';
import { storyPlaylist } from '../../player/algorithm-runs.ts';
import { solveJob } from '../../player/jobs.ts';
import { Recordings } from '../../player/recordings.ts';
import { placeRuns } from '../../player/run.ts';
import type { Picture } from '../../stage/picture.ts';
import { labelsOf } from '../../text/algorithm-text.ts';
import { withAllWords, words } from '../../text/words.ts';
import { runKey } from '../../ui/keys.ts';
import { Lazy } from '../../ui/lazy.ts';
import type { Mode, Parts } from '../mode.ts';
import { ModePlayer } from '../mode-player.tsx';
import type { ListedCell } from './cell-steps.tsx';
import { WatchPointer } from './pointer.ts';
import { watchViews } from './watch-views.tsx';

/** Generation, then solving, on one timeline. */
export class WatchMode implements Mode {
  readonly player: ModePlayer;
  readonly tool: WatchPointer;
  readonly views: Mode['views'];
  /** The cells that are pointed at in the side column. */
  private readonly pointed = signal<readonly Cell[]>([]);
  /** The cell whose steps are listed over the maze. */
  private readonly listed = signal<ListedCell | undefined>(undefined);
  private readonly lazyPredictor = new Lazy(async () => {
    const { Predictor } = await withAllWords(() => import('./predict/predictor.tsx'));
    return new Predictor(this.player, this.parts);
  });
  private readonly predictor = computed(() =>
    this.parts.doc.settings.predict ? this.lazyPredictor.value : undefined,
  );
  private readonly lazySteerer = new Lazy(async () => {
    const { Steerer } = await withAllWords(() => import('./steer/steerer.tsx'));
    return new Steerer(this.player, this.parts, (cells) => (this.pointed.value = cells));
  });
  /** The steerer's script is fetched once the first picture has been drawn. */
  private readonly steerer = computed(() => this.parts.stage.hands() && this.lazySteerer.value);

  constructor(private readonly parts: Parts) {
    const { doc, current, recorder } = parts;
    const solvings = new Recordings(recorder, () => {
      const maze = doc.mode === 'watch' && current.maze;
      return maze ? [solveJob(maze, doc.settings.solver, doc.settings, doc.settings.turns)] : [];
    });
    this.player = new ModePlayer(doc, 'watch', () =>
      storyPlaylist({ generation: current.generation, maze: current.maze, solving: solvings.all[0] }),
    );
    this.tool = new WatchPointer(
      this.player,
      (point, view) => this.predictor.value?.tap(point, view) || this.steer(point, view),
      (point, view) => this.inspect(point, view),
      (point, view) => this.steerer.value?.isAllowed(this.steerer.value.candidateAt(point, view)) === true,
    );
    const pointing: Pointing = {
      hovered: this.tool.cell,
      point: (cells) => {
        this.pointed.value = cells;
      },
      choose: (cell) => this.listStepsAt(cell),
    };
    const { player, tool, listed, predictor, steerer } = this;
    this.views = watchViews({
      ...parts,
      player,
      tool,
      listed,
      predictor,
      steerer,
      pointing,
      goToRun: (line, direction) => this.goToRun(line, direction),
    });
    effect(() => {
      void player.loads.value;
      [listed.value, this.pointed.value] = [undefined, []];
    });
  }

  get isTouchable(): boolean {
    const { pictured, playlist } = this.player.narration.value ?? {};
    // A solver that has refused leaves the generator's last step, or the plain maze, in the picture.
    const isMaking =
      pictured?.recording.job.kind === 'generate' && !(pictured.isAtEnd && playlist?.tree?.solving?.failure);
    return playlist !== undefined && !isMaking && !this.parts.doc.settings.predict;
  }

  picture(): Picture {
    const picture = this.player.picture.value;
    const [scene] = picture.scenes;
    // Where the solver has refused, an own maze is still there to look at.
    if (!scene) {
      const own = this.player.narration.value && this.parts.doc.own;
      return own ? { scenes: [plainScene(own)] } : picture;
    }
    const { cell, hovering } = this.tool;
    // Near a wall, the wall is what the pointer is on.
    const isOnWall = this.parts.stage.hands()?.hoveredSpot.value?.side !== undefined;
    const marked = isOnWall
      ? undefined
      : (cell.value ?? (this.pointed.value.length > 0 ? undefined : this.listed.value?.cell));
    const touched = {
      ...scene,
      pointed: marked === undefined ? this.pointed.value : [marked],
      // Predict's script may still be on its way.
      ahead: this.parts.doc.settings.predict ? undefined : scene.ahead,
    };
    const predictor = this.predictor.value;
    return {
      ...picture,
      scenes: [(predictor ?? this.steerer.value)?.over(touched) ?? touched],
      closeUp: predictor?.shown?.cells,
      cursor:
        hovering.value && this.tool.claims(hovering.value.point, hovering.value.view) ? 'pointer' : undefined,
    };
  }

  onKey(event: KeyboardEvent): boolean {
    const listSteps = (): void =>
      this.listStepsAt(this.player.narration.value?.presenter?.actionCell ?? 0, { takesFocus: true });
    return (
      this.predictor.value?.onKey(event) ||
      runKey(event, { c: listSteps }) ||
      this.player.onKey(event, (direction) => this.tellOfNoNotable(direction))
    );
  }

  hasDone({ kind }: Task): boolean {
    return kind === 'predict' && this.predictor.value?.isFinished === true;
  }

  private steer(point: Point, view: View): boolean {
    const steerer = this.steerer.value;
    return steerer?.take(steerer.candidateAt(point, view)) === true;
  }

  private inspect(point: Point, view: View): void {
    const isOnLeft = view.toCanvas(point).x < (this.parts.stage.widthPx.value * view.density) / 2;
    this.listStepsAt(view.cellAt(point), { isOnLeft });
  }

  private listStepsAt(cell: Cell, manner: Partial<ListedCell> = {}): void {
    const maze = this.player.narration.value?.presenter?.replay.maze;
    if (!maze?.has(cell)) this.listed.value = undefined;
    else
      this.listed.value = {
        grid: maze.grid,
        cell,
        isOnLeft: maze.grid.center(cell).x < maze.grid.extent.width / 2,
        ...manner,
      };
  }

  private goToRun(line: number, direction: -1 | 1): void {
    const { playlist, run, presenter } = this.player.narration.value ?? {};
    const offset = placeRuns(playlist?.runs ?? []).find((placed) => placed.run === run)?.offset ?? 0;
    const step = presenter?.replay.findRun(line, this.player.step.value - offset, direction);
    if (step === undefined) this.parts.toasts.tell(words.explainer.noRun[direction]);
    else this.player.jumpTo(offset + step);
  }

  private tellOfNoNotable(direction: -1 | 1): void {
    const presenter = this.player.narration.value?.presenter;
    const label =
      presenter && labelsOf(presenter.recording.job).timeline[presenter.replay.display.notable[0]];
    // A presenter's clicker has no other way to the ends of the timeline.
    if (this.parts.doc.settings.present) this.player.jumpTo(direction > 0 ? 'end' : 0);
    else if (label) this.parts.toasts.tell(words.explainer.noNotable(label));
  }
}

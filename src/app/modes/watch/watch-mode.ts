import type { Cell } from '../../../maze/grids/grid.ts';
import type { Phase } from '../../../timeline/clock/phases.ts';
import type { Recorder } from '../../../timeline/recorder.ts';
import type { Recording } from '../../../timeline/recording.ts';
import { type Pacing, type Presenter, presenterOf } from '../../../views/scene/presenter.ts';
import { plainScene } from '../../../views/scene/scene.ts';
import type { MazeDocument } from '../../document/document.ts';
import { DEFAULTS } from '../../document/settings.ts';
import { Explainer } from '../../explainer/explainer.ts';
import { sentenceFor } from '../../explainer/sentence.ts';
import type { CurrentMaze } from '../../playback/current-maze.ts';
import { phaseOf, solveJob } from '../../playback/jobs.ts';
import { Recordings } from '../../playback/recordings.ts';
import { FASTEST_READABLE, TimelineMode } from '../../playback/timeline-mode.ts';
import type { Frame, Stage } from '../../stage/stage.ts';
import { say, words } from '../../text/words.ts';
import { el } from '../../ui/dom.ts';
import { currentPalette } from '../../ui/theme.ts';
import type { Action } from '../../ui/toasts.ts';
import type { Mode } from '../mode.ts';
import { CellTip } from './cell-tip.ts';
import { WatchPointer } from './pointer.ts';

/** Generation, then solving, on one timeline. */
export class WatchMode extends TimelineMode implements Mode {
  private readonly explainer = new Explainer((cell) => this.pointAt(cell));
  private readonly tip = new CellTip(() => this.stage.redraw());
  readonly tool = new WatchPointer(this.doc, this.tip, () => this.stage.redraw());
  readonly overlay = el('div', 'overlay', this.notice.element, this.tip.element);
  readonly side = this.explainer.element;
  readonly footer = el('div', {}, this.explainer.legend, this.sentence.element, this.transport.element);
  private readonly current: CurrentMaze;
  private readonly solvings: Recordings;
  private pointedCell: Cell | undefined;

  constructor({
    doc,
    current,
    recorder,
    stage,
  }: { doc: MazeDocument; current: CurrentMaze; recorder: Recorder; stage: Stage }) {
    super('watch', doc, stage);
    this.current = current;
    this.solvings = new Recordings(recorder, () => {
      const maze = doc.settings.mode === 'watch' && current.maze;
      return maze ? [solveJob(maze, doc.settings.solver, doc.settings)] : [];
    });
  }

  sync(): void {
    // A generated maze's first solver continues the run that made it.
    this.play([this.generation ?? [], this.solvings.all].flat(), this.phases(), true);
  }

  override leave(): void {
    super.leave();
    this.explainer.show(undefined, currentPalette(), false, false);
  }

  frame(seconds: number): Frame {
    const { player } = this;
    const solver = presenterOf(this.solving);
    const { heat } = this.doc.settings;
    const pacing = this.tick(seconds);
    this.showNotice();

    const solveStep = player.step - (this.generation?.length ?? 0);
    const presenter = solveStep > 0 || !this.generation ? solver : presenterOf(this.generation);
    if (!presenter && (this.generation ?? this.solving)?.failure) return this.showFailure();
    const held = this.heldFrame(presenter !== undefined);
    if (held || !presenter) return held ?? { scenes: [] };

    const step = presenter === solver ? solveStep : player.step;
    const hasMoved = presenter.goTo(step, pacing);
    // The finished maze is the solver's board before its first step, with its terrain and heat map.
    const isSettled = presenter !== solver && presenter.isAtEnd && !presenter.isGliding;
    const hasRewound = isSettled && solver?.goTo(0, { ...pacing, glides: false });
    const pictured = (isSettled && solver) || presenter;
    const hasNewHeat = pictured.setHeat(heat);
    const { maze, board } = pictured.replay;
    const pointed =
      this.pointedCell !== undefined && this.pointedCell < maze.cellCount ? this.pointedCell : undefined;
    const hovered = this.tip.update(pictured, heat) ?? pointed;
    if (this.isTextDue(pacing)) this.showText(presenter, heat && pictured === solver, pacing);

    this.lastFrame = {
      scenes: [{ ...pictured.scene(), hovered, ...(this.tool.dragged && { maze: this.tool.dragged }) }],
      cursor: this.tool.cursor,
      isUnchanged: !hasMoved && !hasRewound && !hasNewHeat && this.lastFrame?.scenes[0]?.board === board,
      isAnimating: this.isRunning(pacing) || presenter.isBusy,
      // The steps that pass by on the way to a place are nothing to follow.
      action: player.isWaiting
        ? this.lastFrame?.action
        : maze.grid.center(presenter.actionCell ?? maze.start),
    };
    return this.lastFrame;
  }

  private get generation(): Recording | undefined {
    return this.current.generation;
  }

  private get solving(): Recording | undefined {
    return this.solvings.all[0];
  }

  private phases(): Phase[] {
    const { generation, solving } = this;
    const expectedLength = generation?.failure ? 0 : (generation?.replay?.cells ?? 0);
    const waiting: Phase = {
      name: 'solve',
      length: 0,
      expectedLength,
      isComplete: generation?.failure !== undefined,
    };
    const solve = solving ? phaseOf('solve', solving) : waiting;
    return generation ? [phaseOf('generate', generation), solve] : [solve];
  }

  private showText(presenter: Presenter, hasHeat: boolean, { stepsPerSecond }: Pacing): void {
    const failure = this.player.isAtEnd ? (this.generation?.failure ?? this.solving?.failure) : undefined;
    const lead = failure?.key === 'traceTooLarge' ? words.stoppedEarly : words.cannotSolve;
    this.sentence.show(failure ? [lead] : sentenceFor(presenter), this.player.direction !== 0);
    this.explainer.show(presenter, currentPalette(), hasHeat, stepsPerSecond > FASTEST_READABLE);
  }

  /** No algorithm has run. An own maze is still there to look at. */
  private showFailure(): Frame {
    const { own } = this.doc;
    this.lastFrame = undefined;
    this.sentence.show([own ? words.cannotSolve : words.cannotGenerate]);
    this.explainer.show(undefined, currentPalette(), false, false);
    this.tip.update(undefined, false);
    return { scenes: own ? [plainScene(own)] : [] };
  }

  private showNotice(): void {
    const failure = this.generation?.failure ?? this.solving?.failure;
    this.notice.show(
      failure ? say(failure) : this.progressText(),
      this.solverWayOut() ?? this.current.wayOut,
    );
  }

  /** The default heuristic if that is why the solver failed, else the default solver. */
  private solverWayOut(): Action | undefined {
    const { solver, heuristic } = DEFAULTS;
    const failure = this.solving?.failure;
    if (failure?.key === 'heuristicNeedsSquares' || failure?.key === 'manhattanOverestimates')
      return { label: words.useBestHeuristic, run: () => this.doc.change({ heuristic }) };
    if (!failure || this.doc.settings.solver === solver) return undefined;
    return { label: words.switchTo(words.solvers[solver].name), run: () => this.doc.change({ solver }) };
  }

  private pointAt(cell: Cell | undefined): void {
    if (cell === this.pointedCell) return;
    this.pointedCell = cell;
    this.stage.redraw();
  }
}

import type { Cell } from '../../../maze/grids/grid.ts';
import type { Phase } from '../../../timeline/clock/phases.ts';
import type { Recording } from '../../../timeline/recording.ts';
import { type Pacing, type Presenter, presenterFor } from '../../../views/scene/presenter.ts';
import { plainScene } from '../../../views/scene/scene.ts';
import { Explainer } from '../../explainer/explainer.ts';
import { sentenceFor } from '../../explainer/sentence.ts';
import { isSameJob, phaseOf, rescueOf, solveJob, solverRescueOf } from '../../playback/jobs.ts';
import { FASTEST_READABLE, TimelineMode } from '../../playback/timeline-mode.ts';
import type { Frame } from '../../stage/stage.ts';
import { say, words } from '../../text/words.ts';
import { el } from '../../ui/dom.ts';
import { currentPalette } from '../../ui/theme.ts';
import type { Mode } from '../mode.ts';
import { CellTip } from './cell-tip.ts';
import { EndDragger } from './end-dragger.ts';

/** Generation, then solving, on one timeline. */
export class WatchMode extends TimelineMode implements Mode {
  private readonly explainer = new Explainer((cell) => this.pointAt(cell));
  private readonly tip = new CellTip(() => this.context.stage.redraw());
  readonly tool = new EndDragger(this.context, this.tip);
  readonly overlay = el('div', 'overlay', this.notice.element, this.tip.element);
  readonly side = this.explainer.element;
  readonly footer = el('div', {}, this.explainer.legend, this.sentence.element, this.transport.element);
  private generation: Recording | undefined;
  private solving: Recording | undefined;
  private generator: Presenter | undefined;
  private solver: Presenter | undefined;
  private pointedCell: Cell | undefined;

  /** Plays the solver from its first step. */
  watchSolver(): void {
    this.open(undefined);
    this.player.goTo({ phase: 'solve', fraction: 0 });
  }

  sync(): void {
    const { source, store, recorder } = this.context;
    const { place } = this.player;
    const job = source.maze && solveJob(source.maze, store.settings.solver, store.settings);
    const isNewSolving = !isSameJob(job, this.solving?.job);
    // A generated maze's first solver continues the run that made it.
    const isNewRun =
      source.generation !== this.generation ||
      (isNewSolving && (this.solving !== undefined || !source.generation));
    if (isNewSolving) {
      recorder.drop(this.solving);
      this.solving = job && recorder.record(job, () => this.sync());
    }
    this.generation = source.generation;
    this.generator = presenterFor(this.generation, this.generator);
    this.solver = presenterFor(this.solving, this.solver);
    this.setPhases(this.phases(), isNewRun ? place : undefined);
  }

  leave(): void {
    // The place is kept while the traces give their memory back.
    const { place } = this.player;
    this.context.recorder.drop(this.solving);
    this.generation = this.solving = this.generator = this.solver = this.lastFrame = undefined;
    this.player.load(this.phases(), place);
    this.explainer.show(undefined, currentPalette(), false, false);
  }

  frame(seconds: number): Frame {
    const { player, solver } = this;
    const { heat } = this.context.store.settings;
    const pacing = this.tick(seconds);
    this.showNotice();

    const solveStep = player.step - (this.generation?.length ?? 0);
    const presenter = solveStep > 0 || !this.generation ? solver : this.generator;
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
      scenes: [{ ...pictured.scene(), hovered, decorate: this.tool.decorate }],
      cursor: this.tool.cursor,
      isUnchanged: !hasMoved && !hasRewound && !hasNewHeat && this.lastFrame?.scenes[0]?.board === board,
      isAnimating: this.isRunning(pacing) || presenter.isBusy,
      action: maze.grid.center(presenter.actionCell ?? maze.start),
    };
    return this.lastFrame;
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
    const { own } = this.context.source;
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
      solverRescueOf(this.context, this.solving?.failure) ?? rescueOf(this.context),
    );
  }

  private pointAt(cell: Cell | undefined): void {
    if (cell === this.pointedCell) return;
    this.pointedCell = cell;
    this.context.stage.redraw();
  }
}

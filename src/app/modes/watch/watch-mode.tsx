import type { Cell } from '../../../maze/grids/grid.ts';
import type { Phase } from '../../../timeline/clock/phases.ts';
import type { Recorder } from '../../../timeline/recorder.ts';
import type { Recording } from '../../../timeline/recording.ts';
import { type Pacing, type Presenter, presenterOf } from '../../../views/scene/presenter.ts';
import { plainScene } from '../../../views/scene/scene.ts';
import type { MazeDocument } from '../../document/document.ts';
import { DEFAULTS } from '../../document/settings.ts';
import { Explainer } from '../../explainer/explainer.tsx';
import { Arranger } from '../../player/arranger.ts';
import { phaseOf, solveJob } from '../../player/jobs.ts';
import { FASTEST_READABLE, TimelineMode } from '../../player/player.ts';
import { profileOf } from '../../player/profile.ts';
import { type PlacedRecording, Recordings } from '../../player/recordings.ts';
import type { Frame, Stage } from '../../stage/stage.ts';
import { labelsOf } from '../../text/algorithm-text.ts';
import { sentenceFor } from '../../text/step-sentence.ts';
import { say, words } from '../../text/words.ts';
import { el } from '../../ui/dom.ts';
import { runKey } from '../../ui/keys.ts';
import { Lazy } from '../../ui/lazy.ts';
import { placeByScreen } from '../../ui/small-screen.ts';
import { currentPalette } from '../../ui/theme.ts';
import type { Action, Toasts } from '../../ui/toasts.tsx';
import type { CurrentMaze } from '../current-maze.ts';
import type { Mode } from '../mode.ts';
import { CellSteps } from './cell-steps.tsx';
import { CellTip } from './cell-tip.tsx';
import { WatchPointer } from './pointer.ts';
import type { Predictor } from './predict/predictor.ts';

interface Needs {
  readonly doc: MazeDocument;
  readonly current: CurrentMaze;
  readonly recorder: Recorder;
  readonly stage: Stage;
  readonly toasts: Toasts;
  /** Goes by the maze on a small screen, whose header is full. */
  readonly invitation: HTMLElement | string;
  copyLink(step: number): void;
}

/** Generation, then solving, on one timeline. */
export class WatchMode extends TimelineMode implements Mode {
  private readonly redraw = (): void => this.stage.redraw();
  private readonly explainer = new Explainer(
    { point: (cells) => this.pointAt(cells), choose: (cell) => this.listStepsAt(cell, false) },
    (line, direction) => this.goToRun(line, direction),
  );
  private readonly arranger = new Arranger(this.doc, this.redraw);
  private readonly tip = new CellTip(this.redraw);
  private readonly cellSteps = new CellSteps(
    {
      phases: () => this.placedRecordings,
      step: () => this.player.step,
      jumpTo: (step) => this.transport.jumpTo(step),
    },
    this.redraw,
  );
  readonly tool = new WatchPointer(this.doc, this.tip, this.redraw, (point, view) => {
    if (this.predictor?.tap(point, view)) return;
    const isOnLeft = view.toCanvas(point).x < (this.stage.element.clientWidth * view.density) / 2;
    this.listStepsAt(view.cellAt(point), false, isOnLeft);
  });
  private readonly predictSwitch = el('input', {
    type: 'checkbox',
    role: 'switch',
    onchange: () => this.doc.change({ predict: this.predictSwitch.checked }),
  });
  readonly top: HTMLElement;
  readonly overlay = el('div', 'overlay', this.notice.element, this.tip.element, this.cellSteps.element);
  readonly side = this.explainer.element;
  private readonly predictBox = el('div');
  readonly footer = el('div', {}, this.sentence.element, this.predictBox, this.transport.element);
  private readonly latePredictor = new Lazy(async () => {
    const { Predictor } = await import('./predict/predictor.ts');
    const { player, transport, redraw } = this;
    return new Predictor({ player, transport, redraw, copyLink: this.needs.copyLink });
  });
  /** Undefined while the switch is off. */
  private predictor: Predictor | undefined;
  private readonly solvings: Recordings;
  /** From the side column. */
  private pointed: readonly Cell[] = [];

  constructor(private readonly needs: Needs) {
    super('watch', needs.doc, needs.stage);
    const { doc, current, recorder } = needs;
    const predict = el(
      'label',
      { className: 'switch', title: words.aboutPredict },
      this.predictSwitch,
      words.predict,
    );
    const switches = el('div', 'switches', this.arranger.element, predict);
    this.top = el('div', 'top-bar', needs.invitation, this.explainer.legend);
    placeByScreen(
      () => this.side.prepend(switches),
      () => this.top.prepend(switches),
    );
    this.solvings = new Recordings(recorder, () => {
      const maze = doc.settings.mode === 'watch' && current.maze;
      return maze ? [solveJob(maze, doc.settings.solver, doc.settings)] : [];
    });
  }

  sync(): void {
    const recordings = this.placedRecordings.map(({ recording }) => recording);
    // A generated maze's first solver continues the run that made it.
    if (!this.play(recordings, this.phases(), true)) {
      this.cellSteps.close();
      this.pointed = [];
    }
    this.transport.bar.showProfiles(recordings.map(profileOf));
    this.syncPredictor();
  }

  override leave(): void {
    super.leave();
    this.predictor?.stop();
    this.explainer.clear();
    this.arranger.clear();
    this.cellSteps.close();
  }

  override onKey(event: KeyboardEvent): boolean {
    const listSteps = (): void => this.listStepsAt(this.explainer.presenter?.actionCell ?? 0, true);
    const keys = { c: listSteps, t: () => this.arranger.next() };
    return this.predictor?.onKey(event) || runKey(event, keys) || super.onKey(event);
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
    const wasMorphing = this.arranger.isMorphing;
    const cells = presenter?.replay.cells ?? 0;
    const arrangement = this.arranger.arrange(cells, this.needs.current.maze, this.solving, seconds);
    const held = this.heldFrame(
      presenter !== undefined && (arrangement !== 'waiting' || this.generation?.failure !== undefined),
    );
    if (held || !presenter) return held ?? { scenes: [] };

    const step = presenter === solver ? solveStep : player.step;
    const hasMoved = presenter.goTo(step, pacing);
    // The finished maze is the solver's board before its first step, with its terrain and heat map.
    const isSettled = presenter !== solver && presenter.isAtEnd && !presenter.isGliding;
    const hasRewound = isSettled && solver?.goTo(0, { ...pacing, glides: false });
    const pictured = (isSettled && solver) || presenter;
    const hasNewHeat = pictured.setHeat(heat);
    const { maze, board } = pictured.replay;
    const hovered = this.tip.update(pictured, heat);
    if (this.isTextDue(pacing)) this.showText(presenter, heat && pictured === solver, pacing);
    this.explainer.containers.reveal(hovered);
    const listed = hovered ?? (this.pointed.length > 0 ? undefined : this.cellSteps.cell);
    const pointed = listed === undefined ? this.pointed : [listed];

    const scene = { ...pictured.scene(), pointed, ...(this.tool.dragged && { maze: this.tool.dragged }) };
    const { predictor } = this;
    predictor?.update();

    this.lastFrame = {
      scenes: [predictor?.over(scene) ?? scene],
      closeUp: predictor?.shown?.cells,
      arrangement: arrangement === 'waiting' ? undefined : arrangement,
      cursor: this.tool.cursor,
      isUnchanged:
        !wasMorphing && !hasMoved && !hasRewound && !hasNewHeat && this.lastFrame?.scenes[0]?.board === board,
      isAnimating: this.isRunning(pacing) || presenter.isBusy || this.arranger.isMorphing,
      // The steps that pass by on the way to a place are nothing to follow.
      action: player.isWaiting ? this.lastFrame?.action : (presenter.actionCell ?? maze.start),
    };
    return this.lastFrame;
  }

  private get generation(): Recording | undefined {
    return this.needs.current.generation;
  }

  private get solving(): Recording | undefined {
    return this.solvings.all[0];
  }

  private get placedRecordings(): PlacedRecording[] {
    const { generation, solving } = this;
    return [
      ...(generation ? [{ recording: generation, offset: 0 }] : []),
      ...(solving ? [{ recording: solving, offset: generation?.length ?? 0 }] : []),
    ];
  }

  private syncPredictor(): void {
    const { predict } = this.doc.settings;
    const predictor = predict ? this.latePredictor.value : undefined;
    this.predictSwitch.checked = predict;
    if (predictor !== this.predictor) {
      this.predictor?.stop();
      this.predictBox.replaceChildren(predictor?.element ?? '');
      this.predictor = predictor;
    }
    predictor?.sync(
      this.placedRecordings,
      this.player.phases.every(({ isComplete }) => isComplete),
    );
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
    this.sentence.show(
      failure ? [lead] : (this.predictor?.prompt ?? sentenceFor(presenter)),
      this.player.direction !== 0,
    );
    this.explainer.show(presenter, currentPalette(), hasHeat, stepsPerSecond > FASTEST_READABLE);
    this.cellSteps.update();
  }

  /** No algorithm has run. An own maze is still there to look at. */
  private showFailure(): Frame {
    const { own } = this.doc;
    this.lastFrame = undefined;
    this.sentence.show([own ? words.cannotSolve : words.cannotGenerate]);
    this.explainer.clear();
    this.tip.update(undefined, false);
    return { scenes: own ? [plainScene(own)] : [] };
  }

  private showNotice(): void {
    const failure = this.generation?.failure ?? this.solving?.failure;
    this.notice.show(
      failure
        ? say(failure)
        : (this.progressText() ??
            this.arranger.refusalFor(this.placedRecordings[0]?.recording.replay?.cells ?? 0)),
      this.solverWayOut() ?? this.needs.current.wayOut,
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

  private pointAt(cells: readonly Cell[]): void {
    this.pointed = cells;
    this.redraw();
  }

  private listStepsAt(cell: Cell, takesFocus: boolean, isOnLeft?: boolean): void {
    const maze = this.explainer.presenter?.replay.maze;
    if (maze?.has(cell)) this.cellSteps.open(maze.grid, cell, takesFocus, isOnLeft);
    else this.cellSteps.close();
  }

  private goToRun(line: number, direction: -1 | 1): void {
    const { presenter } = this.explainer;
    const offset =
      this.placedRecordings.find(({ recording }) => recording === presenter?.recording)?.offset ?? 0;
    const step = presenter?.replay.findRun(line, this.player.step - offset, direction);
    if (step === undefined) this.needs.toasts.tell(words.explainer.noRun[direction]);
    else this.transport.jumpTo(offset + step);
  }

  /** Past the last of one phase, it goes on in the next. */
  protected override goToNotable(direction: -1 | 1): void {
    const phases = direction > 0 ? this.placedRecordings : this.placedRecordings.toReversed();
    for (const {
      recording: { replay },
      offset,
    } of phases) {
      const [, ...lines] = replay?.display.notable ?? [];
      const from = this.player.step - offset;
      const step = replay?.trace.find(lines, direction > 0 ? Math.max(0, from) : from, direction);
      if (step === undefined) continue;
      this.transport.jumpTo(offset + step);
      return;
    }
    const { presenter } = this.explainer;
    const label =
      presenter && labelsOf(presenter.recording.job).timeline[presenter.replay.display.notable[0]];
    // A clicker has no other way to the ends.
    if (this.doc.settings.present) this.transport.jumpTo(direction > 0 ? 'end' : 0);
    else if (label) this.needs.toasts.tell(words.explainer.noNotable(label));
  }
}

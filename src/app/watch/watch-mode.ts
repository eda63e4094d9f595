import type { Cell } from '../../maze/grids/grid.ts';
import { Player } from '../../playback/player.ts';
import type { Recording } from '../../playback/recording.ts';
import type { Phase } from '../../playback/timeline.ts';
import { el } from '../dom.ts';
import { Explainer } from '../explainer/explainer.ts';
import { sentenceFor } from '../explainer/sentence.ts';
import { isSameJob, phaseOf, progressOf, solveJob } from '../jobs.ts';
import type { Link } from '../link.ts';
import type { Context, Mode } from '../mode.ts';
import { pacingOf } from '../pacing.ts';
import { type Pacing, type Presenter, presenterFor } from '../presenter.ts';
import { SentenceLine } from '../sentence-line.ts';
import { DEFAULTS } from '../settings.ts';
import { Notice } from '../stage/notice.ts';
import type { Frame } from '../stage/stage.ts';
import { say, words } from '../text/words.ts';
import { currentPalette } from '../theme.ts';
import { Transport } from '../transport/transport.ts';
import { CellTip } from './cell-tip.ts';

/** A new run that reaches its place this soon replaces the old picture with nothing shown in between. */
const PATIENCE_MS = 120;
/** Above this many steps a second, text changes only a few times a second, so that it can be read. */
const FASTEST_READABLE = 12;
const BLURRED_TEXT_MS = 140;

/** Generation, then solving, on one timeline. */
export class WatchMode implements Mode {
  private readonly player = new Player();
  private readonly transport: Transport;
  private readonly sentence = new SentenceLine();
  private readonly notice = new Notice();
  private readonly explainer = new Explainer((cell) => this.pointAt(cell));
  readonly tool = new CellTip(() => this.context.stage.redraw());
  readonly overlay = el('div', 'overlay', this.notice.element, this.tool.element);
  readonly side = this.explainer.element;
  readonly footer: HTMLElement;

  private generation: Recording | undefined;
  private solving: Recording | undefined;
  private generator: Presenter | undefined;
  private solver: Presenter | undefined;
  private shown: { presenter: Presenter; frame: Frame } | undefined;
  private loadedAt = 0;
  private textShownAt = 0;
  private pointedCell: Cell | undefined;

  constructor(private readonly context: Context) {
    this.transport = new Transport(this.player, context);
    this.footer = el('div', {}, this.explainer.legend, this.sentence.element, this.transport.element);
  }

  get stepsPerSecond(): number {
    return this.player.stepsPerSecond;
  }

  open(step: Link['step']): void {
    this.transport.open(step);
  }

  /** Plays the solver from its first step. */
  watchSolver(): void {
    this.transport.open(undefined);
    this.player.goTo({ phase: 'solve', fraction: 0 });
  }

  currentStep(): Link['step'] {
    return this.transport.currentStep();
  }

  onKey(event: KeyboardEvent): boolean {
    return this.transport.onKey(event);
  }

  sync(): void {
    const { source, store, studio, stage } = this.context;
    const { settings } = store;
    const { place } = this.player;
    const job = source.maze && solveJob(source.maze, settings.solver, settings);
    const isNewSolving = !isSameJob(job, this.solving?.job);
    const isNewRun =
      source.generation !== this.generation ||
      (isNewSolving && (this.solving !== undefined || !source.generation));
    if (isNewSolving) {
      studio.drop(this.solving);
      this.solving = job && studio.record(job, () => this.sync());
    }
    this.generation = source.generation;
    this.generator = presenterFor(this.generation, this.generator);
    this.solver = presenterFor(this.solving, this.solver);
    this.player.speed = settings.speed;
    if (isNewRun) {
      this.loadedAt = performance.now();
      this.player.load(this.phases(), place);
    } else this.player.setPhases(this.phases());
    this.transport.update();
    stage.requestFrame();
  }

  leave(): void {
    // The place is kept while the solver's trace gives its memory back.
    const { place } = this.player;
    this.context.studio.drop(this.solving);
    this.solving = undefined;
    this.solver = undefined;
    this.shown = undefined;
    this.player.load(this.phases(), place);
  }

  frame(seconds: number): Frame {
    const { player } = this;
    const { heat } = this.context.store.settings;
    const wasPlaying = pacingOf(player, seconds, this.transport.isScrubbing);
    player.tick(seconds);
    this.transport.update();
    this.showNotice();

    const solveStep = player.step - (this.generation?.length ?? 0);
    const presenter = solveStep > 0 || !this.generation ? this.solver : this.generator;
    const isFailed = (this.generation ?? this.solving)?.failure !== undefined;
    const isFresh = performance.now() - this.loadedAt < PATIENCE_MS;
    if (!presenter && isFailed) return this.showNothing();
    if (!presenter || (player.isWaiting && isFresh && this.shown)) {
      return { scenes: [], ...this.shown?.frame, isUnchanged: true, isAnimating: isFresh };
    }

    const step = presenter === this.solver ? solveStep : player.step;
    const hasChanged = presenter.goTo(step, wasPlaying);
    // The finished maze is the solver's board before its first step, with its terrain and heat map.
    const isSettled = presenter === this.generator && presenter.isAtEnd && !presenter.isGliding;
    const hasRewound = isSettled && this.solver?.goTo(0, { ...wasPlaying, glides: false });
    const pictured = isSettled && this.solver?.track.step === 0 ? this.solver : presenter;
    const hasNewHeat = pictured.setHeat(heat);
    const hovered = this.tool.update(pictured, heat, player.direction !== 0) ?? this.pointedCell;
    const isUnchanged = !hasChanged && !hasRewound && !hasNewHeat && this.shown?.presenter === pictured;
    const scene = {
      ...pictured.scene(),
      hovered: hovered !== undefined && hovered < pictured.track.maze.cellCount ? hovered : undefined,
    };
    this.showText(presenter, heat && pictured === this.solver, wasPlaying);

    const isSeeking = presenter.track.step !== step || (isSettled && (this.solver?.track.step ?? 0) !== 0);
    const isPlaying = player.direction !== 0 && !player.isWaiting;
    const cell = presenter.actionCell ?? scene.maze.start;
    const frame = {
      scenes: [scene],
      isUnchanged,
      // One frame more after play stops puts back the highlights that speed had faded.
      isAnimating:
        isPlaying || isSeeking || presenter.isGliding || (wasPlaying.stepsPerSecond > 0 && !player.isWaiting),
      action: scene.maze.grid.center(cell),
    };
    this.shown = { presenter: pictured, frame };
    return frame;
  }

  private phases(): Phase[] {
    const { generation, solving } = this;
    const expectedLength = generation?.failure ? 0 : (generation?.track?.cells ?? 0);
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
    const now = performance.now();
    const isBlur = stepsPerSecond > FASTEST_READABLE;
    if (isBlur && now - this.textShownAt < BLURRED_TEXT_MS) return;
    this.textShownAt = now;
    const failure = this.player.isAtEnd ? (this.generation?.failure ?? this.solving?.failure) : undefined;
    const lead = failure?.key === 'traceTooLarge' ? words.stoppedEarly : words.cannotSolve;
    this.sentence.show(failure ? [lead, say(failure)] : sentenceFor(presenter));
    this.explainer.show(presenter, currentPalette(), hasHeat, isBlur);
    if (this.player.speed === 'auto') this.context.refreshPanel();
  }

  private showNothing(): Frame {
    const failure = (this.generation ?? this.solving)?.failure;
    this.shown = undefined;
    this.sentence.show([this.generation ? words.cannotGenerate : words.cannotSolve, failure && say(failure)]);
    this.explainer.show(undefined, currentPalette(), false, false);
    this.tool.update(undefined, false, false);
    return { scenes: [] };
  }

  private showNotice(): void {
    const { store } = this.context;
    const { generator, solver } = DEFAULTS;
    const failure = this.generation?.failure ?? this.solving?.failure;
    if (!failure) {
      const isSlow = performance.now() - this.loadedAt > 3 * PATIENCE_MS;
      this.notice.show(isSlow ? progressOf(this.player.phases) : undefined);
      return;
    }
    const [name, patch, isInUse] = this.generation?.failure
      ? [words.generators[generator].name, { generator }, store.settings.generator === generator]
      : [words.solvers[solver].name, { solver }, store.settings.solver === solver];
    this.notice.show(
      say(failure),
      isInUse ? undefined : { label: words.switchTo(name), run: () => store.update(patch) },
    );
  }

  private pointAt(cell: Cell | undefined): void {
    if (cell === this.pointedCell) return;
    this.pointedCell = cell;
    this.context.stage.redraw();
  }
}

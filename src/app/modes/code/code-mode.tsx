import './code.css';
import { batch, effect, untracked } from '@preact/signals';
import type { Cell } from '../../../maze/grids/grid.ts';
import type { Maze } from '../../../maze/maze.ts';
import type { Grade } from '../../../programs/verdict/findings.ts';
import type { TrialResult } from '../../../programs/verdict/trials.ts';
import type { Pacing } from '../../../views/scene/presenter.ts';
import { plainScene, type Scene } from '../../../views/scene/scene.ts';
import type { MazeDocument } from '../../document/document.ts';
import { OwnMaze } from '../../document/own-maze.ts';
import type { Draft } from '../../document/program-store.ts';
import { racer } from '../../playback/racer.ts';
import { Arranger } from '../../player/arranger.ts';
import { FASTEST_READABLE, TimelineMode } from '../../player/player.ts';
import { curveOf } from '../../player/profile.ts';
import type { NotInLink, OwnRun } from '../../player/run.ts';
import type { Frame, Stage } from '../../stage/stage.ts';
import { el } from '../../ui/dom.ts';
import { iconButton } from '../../ui/icons.tsx';
import { type Incoming, isProgramFile } from '../../ui/incoming.ts';
import { runKey } from '../../ui/keys.ts';
import { placeByScreen } from '../../ui/small-screen.ts';
import { currentPalette } from '../../ui/theme.ts';
import type { Toasts } from '../../ui/toasts.tsx';
import type { CurrentMaze } from '../current-maze.ts';
import type { Mode } from '../mode.ts';
import { DrawnVariables } from './drawn-variables.tsx';
import { takeIn } from './dropped-files.ts';
import { Inspector } from './inspector.tsx';
import { OpenProgram } from './open-program.ts';
import { ProgramBar } from './program-bar.tsx';
import { ProgramRun } from './program-run.ts';
import { Runs } from './runs.ts';
import { languageOf, SourceEditor } from './source-editor.ts';
import { VerdictCard } from './verdict-card.tsx';
import { text } from './words.ts';

interface Needs {
  readonly doc: MazeDocument;
  readonly current: CurrentMaze;
  readonly stage: Stage;
  readonly toasts: Toasts;
}

/** The user's own program, on the same timeline as the built-in algorithms. */
export class CodeMode extends TimelineMode implements Mode {
  private readonly redraw = (): void => this.stage.redraw();
  private readonly program: OpenProgram;
  private readonly runs = new Runs((run) => this.begin(run));
  private readonly editor = new SourceEditor({
    onEdit: (source, isAnother) => this.edit(source, isAnother),
    run: () => this.run(),
    goToRun: (line, direction, isQuiet) => this.goToRun(line, direction, isQuiet),
  });
  private readonly verdict = new VerdictCard({
    jumpTo: (step) => this.transport.jumpTo(step),
    correct: (corrections) => this.runs.correct(corrections),
    test: () => void this.test(),
    race: () => this.race(),
    runEntry: (entry) => this.start({ ...this.program.draft, entry }),
    openSmallest: (result) => this.openSmallest(result),
    backToMaze: () => {
      while (this.isOnTestMaze && this.doc.history.can(-1)) this.doc.go(-1);
    },
  });
  private readonly inspector = new Inspector();
  private readonly arranger = new Arranger(this.doc, this.redraw);
  private readonly legend = new DrawnVariables(
    (name) => this.runs.toggle(name),
    (cells) => {
      this.pointed = cells;
      this.redraw();
    },
  );
  readonly top = el('div', 'top-bar', this.legend.element);
  readonly overlay = el('div', 'overlay', this.notice.element);
  readonly side = el('div', 'code-side');
  readonly footer = el('div', 'code-footer', this.sentence.element, this.transport.element);
  private pointed: readonly Cell[] = [];
  /** What the user last pressed Run on, and the maze that it was given. Unless it `isDone`, it runs again when that changes. */
  private started: { readonly draft: Draft; maze: Maze | undefined; isDone?: boolean } | undefined;
  private plain: Scene | undefined;
  private textIsOf: readonly unknown[] = [];

  constructor(private readonly needs: Needs) {
    super('code', needs.doc, needs.stage);
    const { runs } = this;
    this.program = new OpenProgram(needs.doc, needs.toasts);
    const bar = new ProgramBar(this.program, needs.toasts, {
      isRunning: () => runs.isRunning.value,
      run: () => this.run(),
      stop: () => runs.stop(),
      receiveFolder: (files) =>
        files.some(isProgramFile) ? void this.receive(files) : needs.toasts.warn(text.batch.none),
    });
    this.side.append(bar.element, this.editor.element, bar.given, this.verdict.element);
    const buttons = this.transport.element.firstElementChild;
    buttons?.children[2].before(iconButton('leapBack', text.previousChange, () => this.goToNotable(-1), ','));
    buttons?.lastElementChild?.before(
      iconButton('leapForward', text.nextChange, () => this.goToNotable(1), '.'),
    );
    const switches = el('div', 'switches', this.arranger.element);
    placeByScreen(
      () => this.side.append(switches, this.inspector.element),
      () => {
        this.top.prepend(switches);
        this.footer.prepend(this.inspector.element);
      },
    );
    effect(() => {
      void this.program.opened.value;
      untracked(() => {
        this.started = undefined;
        runs.cancel(true);
        this.editor.load(this.program.draft.source, this.program.draft.language);
      });
    });
    effect(() => this.showVerdict());
  }

  get grade(): Grade | undefined {
    const run = this.runs.shown.value;
    return run?.draft.source === this.program.draft.source ? run.analysis.judgment.grade : undefined;
  }

  get ownRun(): OwnRun | undefined {
    const run = this.runs.shown.peek();
    if (!run?.analysis.hasMaze) return undefined;
    return {
      maze: run.maze,
      stem: run.name.replace(/\.\w+$/, ''),
      narrate: async () => new ProgramRun(run.draft, run.request, run.analysis, run.hidden),
    };
  }

  get notInLink(): NotInLink | undefined {
    return this.program.notInLink;
  }

  sync(): void {
    const run = this.runs.shown.value;
    const { maze } = this.needs.current;
    const { started } = this;
    const { length = 0 } = run?.recording ?? {};
    this.play(
      run ? [run.recording] : [],
      [{ name: 'run', length, expectedLength: length, isComplete: true }],
      false,
    );
    const curve = run?.analysis.curve;
    const caption = curve ? text.sizeOf(curve) : text.depthOfCalls;
    this.transport.bar.showProfiles([
      run && curve !== undefined ? { curve: curveOf(run.recording), ticks: [], caption } : undefined,
    ]);
    // A run in hand is left to end, since stopping Python means starting it anew.
    if (this.runs.status.value === '' && started && maze && started.maze !== maze && !started.isDone) {
      started.maze = maze;
      queueMicrotask(
        () => this.started === started && this.runs.run(started.draft, maze, this.doc.settings.seed),
      );
    }
  }

  override leave(): void {
    super.leave();
    this.arranger.clear();
    if (this.runs.status.peek() !== '') this.started = undefined;
    this.runs.cancel(false);
  }

  override onKey(event: KeyboardEvent): boolean {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) {
      this.run();
      return true;
    }
    return runKey(event, { t: () => this.arranger.next() }) || super.onKey(event);
  }

  /** False for files that are nothing to the program, and may be mazes. */
  receive(contents: readonly Incoming[]): Promise<boolean> {
    const lacksFile = this.runs.shown.peek()?.analysis.judgment.findings[0].key === 'needsFile';
    const { program, doc } = this;
    return takeIn(contents, { program, toasts: this.needs.toasts, seed: doc.settings.seed, lacksFile });
  }

  frame(seconds: number): Frame {
    const run = this.runs.shown.peek();
    const pacing = this.tick(seconds);
    const { maze, whyNone, wayOut } = this.needs.current;
    const refusal = run ? this.arranger.refusalFor(run.replay.cells) : maze ? undefined : whyNone;
    this.notice.show(this.runs.status.peek() || refusal, run ? undefined : wayOut);
    this.legend.show(run, currentPalette());
    const frame = run ? this.frameOf(run, pacing) : this.plainFrame(maze);
    const isSameBoard = frame.scenes[0]?.board === this.lastFrame?.scenes[0]?.board;
    this.lastFrame = frame;
    return { ...frame, isUnchanged: frame.isUnchanged && isSameBoard };
  }

  private plainFrame(maze: Maze | undefined): Frame {
    this.showText(undefined, false);
    if (maze && this.plain?.maze !== maze) this.plain = { ...plainScene(maze), showsAxes: true };
    return { scenes: maze && this.plain ? [this.plain] : [], isUnchanged: true };
  }

  private frameOf(run: ProgramRun, pacing: Pacing): Frame {
    const { recording, replay, analysis, presenter } = run;
    const hasMoved = presenter.goTo(this.player.step, pacing) || this.arranger.isMorphing;
    if (this.isTextDue(pacing)) this.showText(run, pacing.stepsPerSecond <= FASTEST_READABLE);
    const arrangement = this.arranger.arrange(replay.cells, run.maze, recording, pacing.seconds);
    return {
      scenes: analysis.hasMaze ? [{ ...run.scene(), pointed: this.pointed }] : [],
      arrangement: arrangement === 'waiting' ? undefined : arrangement,
      isAnimating: this.isRunning(pacing) || presenter.isBusy || this.arranger.isMorphing,
      isUnchanged: !hasMoved,
      action: presenter.actionCell,
    };
  }

  /** With `followsLine` the editor scrolls to it, which at speed would only shake the text. */
  private showText(run: ProgramRun | undefined, followsLine: boolean): void {
    const { source } = this.program.draft;
    const gist = [run, run?.replay.step, source, followsLine, this.player.direction];
    if (gist.every((part, i) => part === this.textIsOf[i])) return;
    const hasMoved = run !== this.textIsOf[0] || gist[1] !== this.textIsOf[1] || !this.textIsOf[3];
    this.textIsOf = gist;
    this.sentence.show(run?.sentence() ?? text.ready, this.player.direction !== 0);
    this.inspector.show(run);
    const place =
      run?.draft.source === source
        ? { line: run.line, isFault: run.isAtFault, runsOf: (line: number) => run.runsOf(line) }
        : undefined;
    this.editor.show(place, followsLine && hasMoved);
  }

  private get isOnTestMaze(): boolean {
    return this.doc.own !== undefined && this.doc.history.current.own?.isFromTest === true;
  }

  private showVerdict(): void {
    const { shown, refusal, trials, status } = this.runs;
    const run = shown.value;
    if (status.value !== '') this.verdict.say(status.value === text.testing ? text.testing : text.running);
    else if (!run) this.verdict.say(refusal.value || text.noVerdict, refusal.value !== '', this.isOnTestMaze);
    else
      this.verdict.show(run, trials.value?.source === run.draft.source ? trials.value.results : [], {
        isEdited: run.draft.source !== this.program.draft.source,
        testMaze: this.isOnTestMaze ? this.doc.own : undefined,
        isInLesson: this.doc.isVisiting,
      });
  }

  private edit(source: string, isAnother: boolean): void {
    const language = isAnother
      ? languageOf(source, this.program.draft.language)
      : this.program.draft.language;
    this.program.change({ source, language }, isAnother);
    // Not while the editor is still updating.
    if (isAnother) queueMicrotask(() => this.editor.setLanguage(language));
    this.stage.requestFrame();
  }

  private run(): void {
    const { program } = this;
    // Typed from nothing, it may have turned out to be in the other language.
    const language = /\.\w+$/.test(program.draft.name)
      ? program.draft.language
      : languageOf(program.draft.source, program.draft.language);
    if (language !== program.draft.language) {
      program.change({ language });
      this.editor.setLanguage(language);
    }
    this.runs.trials.value = undefined;
    this.start({ ...program.draft, entry: this.started?.draft.entry });
  }

  private start(draft: Draft): void {
    const { maze, generation, whyNone = '' } = this.needs.current;
    this.started = { draft, maze };
    if (maze) void this.runs.run(draft, maze, this.doc.settings.seed);
    else if (generation?.failure) this.needs.toasts.warn(whyNone);
  }

  /** A run plays from its start, unless it has a fault to show, or its link names a step. */
  private begin({ analysis: { kind, judgment }, request }: ProgramRun): void {
    if (this.started) this.started.isDone = kind === 'script' || request.ending.stop === 'user';
    const fault =
      judgment.grade === 'wrong' || request.ending.error || request.ending.stop
        ? (judgment.step ?? 'end')
        : undefined;
    this.doc.setBookmark('code', { step: this.program.linkStep ?? fault });
    this.program.linkStep = undefined;
  }

  private async test(): Promise<void> {
    const run = this.runs.shown.peek();
    if (!run) return;
    const { draft } = this.program;
    const { seed } = this.doc.settings;
    const [worst] = await this.runs.test(draft, seed);
    if (worst && worst.kind !== 'script' && worst.passed < worst.total) this.openSmallest(worst);
    else if (worst && draft.source !== run.draft.source) this.start({ ...draft, entry: run.draft.entry });
  }

  private openSmallest({ smallest, kind }: TrialResult): void {
    if (!smallest) return;
    this.started = { draft: { ...this.program.draft, entry: kind }, maze: undefined };
    this.doc.open(new OwnMaze(smallest.maze, { isFromTest: true }));
  }

  private race(): void {
    const run = this.runs.shown.peek();
    if (!run) return;
    const entered = this.runs.racerFor(run, () => this.doc.state.settings.seed);
    batch(() => {
      racer.value = entered;
      this.doc.chooseRace({
        compare: entered.generates ? 'backtracker,wilson,prim' : 'crossroads,bfs,astar',
      });
      this.doc.setBookmark('compare', {});
      this.doc.change({ mode: 'compare' });
    });
  }

  private goToRun(line: number, direction: -1 | 1, isQuiet: boolean): void {
    const run = this.runs.shown.peek();
    if (run?.draft.source !== this.program.draft.source) return;
    const step = run.findRun(line, this.player.step, direction);
    if (step !== undefined) this.transport.jumpTo(step);
    else if (!isQuiet) this.needs.toasts.tell(text.noRun[direction]);
  }

  protected override goToNotable(direction: -1 | 1): void {
    const run = this.runs.shown.peek();
    if (run) this.transport.jumpTo(run.findChange(this.player.step, direction));
  }
}

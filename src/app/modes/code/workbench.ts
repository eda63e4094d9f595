import { batch, effect, signal, untracked } from '@preact/signals';
import { packText } from '../../../formats/json/packed.ts';
import type { Maze } from '../../../maze/maze.ts';
import { isSameProgram } from '../../../programs/protocol/sources.ts';
import type { Kind } from '../../../programs/protocol/task.ts';
import { byShortest, type TrialResult } from '../../../programs/verdict/trials.ts';
import { LONGEST_PACKED_MAZE } from '../../document/link.ts';
import { OwnMaze } from '../../document/own-maze.ts';
import type { Draft } from '../../document/program-store.ts';
import type { Parts } from '../mode.ts';
import { showClass } from './class-dialog.tsx';
import { ClassResults } from './class-results.ts';
import { OpenProgram } from './open-program.ts';
import type { ProgramRun } from './program-run.ts';
import { racerOf } from './racer.ts';
import { Runs } from './runs.ts';
import { languageOf } from './source-editor.ts';

/** The program that the user last ran, and its maze. Unless it `isDone`, the program runs again on a new maze. */
interface Started {
  readonly draft: Draft;
  maze: Maze | undefined;
  /** The maze without its edits. */
  base?: Maze;
  isDone?: boolean;
  /** The maze differs from the last only in its edits, so the new run is shown at the same step. */
  isEdited?: boolean;
}

/** Runs the open program, tests it, and enters it for a race. */
export class Workbench {
  readonly program: OpenProgram;
  readonly runs = new Runs((run) => this.begin(run));
  /** Whether a test fails a route that is legal but not the shortest. */
  readonly needsShortest = signal(false);
  /** The last class whose programs were opened. */
  readonly classResults = signal<ClassResults | undefined>(undefined);
  private readonly started = signal<Started | undefined>(undefined);

  constructor(private readonly parts: Parts) {
    const { doc, current, toasts } = parts;
    const { runs } = this;
    this.program = new OpenProgram(doc, toasts);
    runs.runner.warmUp();
    effect(() => {
      void this.program.opened.value;
      this.started.value = undefined;
      untracked(() => runs.cancel(true));
    });
    effect(() => (doc.mode === 'code' ? () => this.leave() : undefined));
    effect(() => {
      const [started, maze] = [this.started.value, doc.mode === 'code' && current.maze];
      // A run that is under way is left to end, since stopping Python means loading it again.
      if (runs.status.value !== '' || !started || !maze || started.maze === maze || started.isDone) return;
      started.isEdited = current.edited?.base === started.base;
      [started.maze, started.base] = [maze, current.edited?.base];
      queueMicrotask(
        () => this.started.value === started && runs.run(started.draft, maze, doc.settings.seed),
      );
    });
  }

  /** The maze that is open, if a test opened it. */
  get testMaze(): Maze | undefined {
    const { own, history } = this.parts.doc;
    return history.current.own?.isFromTest ? own : undefined;
  }

  /** With `isAnother`, the file's text has been replaced by another program's. */
  edit(file: string, source: string, isAnother: boolean): void {
    const { language: before, files, path } = this.program.draft;
    const language = isAnother ? languageOf(source, before) : before;
    const changes = Object.hasOwn(files, file)
      ? { files: { ...files, [file]: source } }
      : { source, language, path: language === before ? path : undefined };
    this.program.change(changes, isAnother);
  }

  takeClass(programs: readonly Draft[], project: Draft): void {
    this.classResults.value = new ClassResults(programs, project);
    this.showClass();
  }

  showClass(): void {
    const results = this.classResults.value;
    if (results)
      showClass(results, this.parts.doc.settings.seed, this.needsShortest, (draft, hasFailed) => {
        this.program.add(draft);
        if (hasFailed) void this.test();
      });
  }

  run(): void {
    const { name, path = name, source, language } = this.program.draft;
    // A program that was typed from nothing may have turned out to be in the other language.
    const found = /\.\w+$/.test(path) ? language : languageOf(source, language);
    if (found !== language) this.program.change({ language: found });
    this.runs.trials.value = undefined;
    this.runEntry(this.started.value?.draft.entry);
  }

  /** Runs the program's `solve` or its `generate`, where it has both. */
  runEntry(entry: Kind | undefined): void {
    const { doc, current, toasts } = this.parts;
    const { maze, generation, whyNone = '' } = current;
    const draft = { ...this.program.draft, entry };
    this.started.value = { draft, maze, base: current.edited?.base };
    if (maze) void this.runs.run(draft, maze, doc.settings.seed);
    else if (generation?.failure) toasts.warn(whyNone);
  }

  async test(): Promise<void> {
    const run = this.runs.shown.value;
    const { draft } = this.program;
    const [worst] = byShortest(
      await this.runs.test(draft, this.parts.doc.settings.seed),
      this.needsShortest.value,
    );
    if (worst && worst.kind !== 'script' && worst.passed < worst.total) this.openSmallest(worst);
    else if (worst && !(run && isSameProgram(draft, run.draft))) this.runEntry(run?.draft.entry);
  }

  openSmallest({ smallest, kind }: TrialResult): void {
    if (!smallest) return;
    batch(() => {
      this.started.value = { draft: { ...this.program.draft, entry: kind }, maze: undefined };
      this.parts.doc.open(new OwnMaze(smallest.maze, { isFromTest: true }));
    });
  }

  backToMaze(): void {
    const { doc } = this.parts;
    while (this.testMaze && doc.history.can(-1)) doc.go(-1);
  }

  race(run: ProgramRun): void {
    const { doc, racer } = this.parts;
    const entered = racerOf(
      run.draft,
      run.analysis.kind === 'generate',
      this.runs.runner,
      () => doc.state.settings.seed,
    );
    const packed = packText(run.draft.source);
    batch(() => {
      racer.value = entered;
      doc.chooseRace({ compare: entered.generates ? 'backtracker,wilson,prim' : 'crossroads,bfs,astar' });
      doc.setBookmark('compare', {});
      doc.change({ mode: 'compare', racer: packed.length > LONGEST_PACKED_MAZE ? '' : packed });
    });
  }

  /** A run plays from its start, unless it has a fault to show, or its link names a step. */
  private begin({ analysis: { kind, judgment, made }, request: { ending } }: ProgramRun): void {
    if (this.started.value)
      this.started.value.isDone = (kind === 'script' && !made) || ending.stop === 'user';
    const fault =
      judgment.grade === 'wrong' || ending.error || ending.stop ? (judgment.step ?? 'end') : undefined;
    if (this.started.value?.isEdited && fault === undefined) return;
    this.parts.doc.setBookmark('code', { step: this.program.linkStep ?? fault });
    this.program.linkStep = undefined;
  }

  private leave(): void {
    if (this.runs.status.value !== '') this.started.value = undefined;
    this.runs.cancel(false);
  }
}

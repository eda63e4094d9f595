import { computed, effect, signal, untracked } from '@preact/signals';
import type { VNode } from 'preact';
import type { Cell } from '../../../maze/grids/grid.ts';
import { entryPathOf, isSameProgram, type Source, sourceAt } from '../../../programs/protocol/sources.ts';
import { plainScene } from '../../../views/scene/scene.ts';
import type { Task } from '../../lessons/lesson-file.ts';
import { treeRefusal } from '../../player/arranger.ts';
import type { Narration } from '../../player/narrator.ts';
import { curveOf } from '../../player/profile.ts';
import type { Playlist, ProfiledPhase } from '../../player/run.ts';
import { Transport } from '../../player/transport.tsx';
import { Notice } from '../../stage/notice.tsx';
import type { Picture } from '../../stage/picture.ts';
import { words } from '../../text/words.ts';
import { holding } from '../../ui/dom.ts';
import type { Incoming } from '../../ui/incoming.ts';
import { isSmallScreen } from '../../ui/media.ts';
import { SentenceLine } from '../../ui/sentence-line.tsx';
import type { Mode, NotInLink, OwnRun, Parts } from '../mode.ts';
import { ModePlayer, ShowSwitch } from '../mode-player.tsx';
import { DrawnVariables } from './drawn-variables.tsx';
import { takeIn } from './dropped-files.ts';
import { FileBar, StartingFields } from './file-bar.tsx';
import { Inspector } from './inspector.tsx';
import { ProgramBar } from './program-bar.tsx';
import { ProgramRun } from './program-run.ts';
import { SourceEditor } from './source-editor.ts';
import { TracedRuns } from './traced-runs.ts';
import { VerdictCard } from './verdict-card.tsx';
import { Workbench } from './workbench.ts';

/** The user's own program, on the same timeline as the built-in algorithms. */
export class CodeMode implements Mode {
  readonly player: ModePlayer;
  readonly views: Mode['views'];
  private readonly bench: Workbench;
  private readonly traces: TracedRuns;
  private readonly editor = new SourceEditor({
    onEdit: (source, isAnother) => this.bench.edit(this.file.peek(), source, isAnother),
    run: () => this.bench.run(),
    goToRun: (line, direction, isQuiet) => this.goToRun(line, direction, isQuiet),
  });
  /** The path of the file in the editor. */
  private readonly file = signal('');
  private readonly pointed = signal<readonly Cell[]>([]);

  constructor(private readonly parts: Parts) {
    this.bench = new Workbench(parts);
    this.traces = new TracedRuns(this.bench, parts);
    const { program, runs } = this.bench;
    this.player = new ModePlayer(parts.doc, 'code', () => playlistOf(runs.shown.value));
    this.views = {
      top: <this.TopBar />,
      overlay: <this.Status />,
      footer: <this.Footer />,
      side: <this.Side />,
    };
    effect(() => {
      if (parts.doc.mode === 'code' && parts.doc.settings.live) untracked(() => void this.traces.goLive());
    });
    let opened: number | undefined;
    effect(() => {
      const [{ draft }, wanted] = [program, this.file.value];
      const isAnother = opened !== program.opened.value;
      opened = program.opened.value;
      const path = !isAnother && Object.hasOwn(draft.files, wanted) ? wanted : entryPathOf(draft);
      this.editor.load(path, draft.files[path] ?? draft.source, draft.language, isAnother);
      this.file.value = path;
    });
    // The language is set in a microtask, since the editor takes no changes while it is reporting one of its own.
    const language = computed(() => program.draft.language);
    effect(() => language.value && queueMicrotask(() => this.editor.setLanguage(language.value)));
    const narrated = <Name extends keyof Narration>(name: Name) =>
      computed(() => this.player.narration.value?.[name]);
    const [runNow, stepNow, isBlurNow] = [narrated('run'), narrated('step'), narrated('isBlur')];
    const current = computed(() => runNow.value === this.currentRun && this.currentRun);
    // The editor goes to the file that is running. At speed, that and scrolling to the line would only shake the text.
    effect(() => {
      const [run, isBlur] = [current.value, isBlurNow.value, stepNow.value];
      if (run && run.line > 0 && !isBlur) this.file.value = sourceAt(run.sources, run.line).path;
    });
    effect(() => {
      const [run, isBlur, source] = [current.value, isBlurNow.value, this.shownSource, stepNow.value];
      const shown = run &&
        source && {
          line: sourceAt(run.sources, run.line) === source ? run.line - source.offset : 0,
          isAtFault: run.isAtFault,
          runsOf: (line: number) => run.runsOf(source.offset + line),
        };
      queueMicrotask(() => this.editor.show(shown || undefined, !isBlur));
    });
  }

  get ownRun(): OwnRun | undefined {
    const run = this.bench.runs.shown.value;
    if (!run?.analysis.hasMaze) return undefined;
    const copy = async (): Promise<ProgramRun> =>
      new ProgramRun(run.draft, run.request, run.analysis, run.hidden);
    return { maze: run.maze, stem: run.name.replace(/\.\w+$/, ''), copy };
  }

  /** A script has a maze of its own, and a generator makes one. */
  get isTouchable(): boolean {
    const { analysis, request } = this.bench.runs.shown.value ?? {};
    return (analysis?.kind ?? 'solve') === 'solve' && !request?.ending.traced;
  }

  get ownMaze(): Mode['ownMaze'] {
    const { analysis: { kind, made } = {}, request } = this.bench.runs.shown.value ?? {};
    if (request?.ending.traced) return 'fixed';
    return kind === 'script' ? (made ? 'random' : 'fixed') : undefined;
  }

  get notInLink(): NotInLink | undefined {
    return this.traces.notInLink ?? this.bench.program.notInLink;
  }

  picture(): Picture {
    const { maze } = this.parts.current;
    if (!this.bench.runs.shown.value)
      return { scenes: maze ? [{ ...plainScene(maze), showsAxes: true }] : [] };
    const [picture, pointed] = [this.player.picture.value, this.pointed.value];
    return { ...picture, scenes: picture.scenes.map((scene) => ({ ...scene, pointed })) };
  }

  onKey(event: KeyboardEvent): boolean {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return this.player.onKey(event, () => {});
    this.bench.run();
    return true;
  }

  /** Opens a program, a class's programs, or files for the open one. Returns false for what may be a maze. */
  receive(contents: readonly Incoming[]): Promise<boolean> {
    return takeIn(contents, this.bench, this.parts.toasts);
  }

  openRun(file: string): Promise<void> {
    return this.traces.open(file);
  }

  hasDone(task: Task): boolean {
    return task.kind === 'verdict' && this.currentRun?.analysis.judgment.grade === task.grade;
  }

  /** The last run, unless the program has been edited since. */
  private get currentRun(): ProgramRun | undefined {
    const run = this.bench.runs.shown.value;
    return run && isSameProgram(run.draft, this.bench.program.draft) ? run : undefined;
  }

  /** The file in the editor as the last run had it, if it was traced. */
  private get shownSource(): Source | undefined {
    return this.currentRun?.sources.find(({ path }) => path === this.file.value);
  }

  private goToRun(line: number, direction: -1 | 1, isQuiet: boolean): void {
    const [run, source] = [this.currentRun, this.shownSource];
    const step = source && run?.findRun(source.offset + line, this.player.step.value, direction);
    if (step !== undefined) this.player.jumpTo(step);
    else if (run && !isQuiet) this.parts.toasts.tell(words.code.noRun[direction]);
  }

  private readonly Switches = (): VNode => (
    <div class="switches row">
      <ShowSwitch doc={this.parts.doc} />
    </div>
  );

  private readonly TopBar = (): VNode => (
    <div class="top-bar row">
      {!isSmallScreen.value && <this.Switches />}
      <DrawnVariables runs={this.bench.runs} pointed={this.pointed} />
    </div>
  );

  private readonly Status = (): VNode => {
    const { doc, current } = this.parts;
    const { shown, status } = this.bench.runs;
    const run = shown.value;
    const refusal = run
      ? treeRefusal(doc.settings.show, run.replay.cells)
      : current.maze
        ? undefined
        : current.whyNone;
    return <Notice text={status.value || refusal} action={run ? undefined : current.wayOut} />;
  };

  private readonly Footer = (): VNode => {
    const { run, isPassing } = this.player.narration.value ?? {};
    return (
      <>
        {!isSmallScreen.value && <Inspector player={this.player} />}
        <SentenceLine sentence={run?.sentence() ?? words.code.ready} isSilent={isPassing} />
        <Transport player={this.player} notable={[words.code.previousChange, words.code.nextChange]} />
      </>
    );
  };

  private readonly Side = (): VNode => (
    <div class="code-side">
      <ProgramBar bench={this.bench} toasts={this.parts.toasts} receive={(files) => this.receive(files)} />
      <FileBar program={this.bench.program} shown={this.file} />
      <div class="editor" ref={holding(this.editor.element)} />
      <StartingFields program={this.bench.program} />
      <VerdictCard bench={this.bench} doc={this.parts.doc} player={this.player} />
      {isSmallScreen.value && [<this.Switches />, <Inspector player={this.player} />]}
    </div>
  );
}

/** A script that makes a maze and then solves it has two phases, as Watch has. */
function playlistOf(run: ProgramRun | undefined): Playlist {
  const { length = 0 } = run?.recording ?? {};
  const { curve, made, kind } = run?.analysis ?? {};
  const caption = curve ? words.code.sizeOf(curve) : words.code.depthOfCalls;
  const phase = (name: ProfiledPhase['name'], from: number, to: number): ProfiledPhase => ({
    ...{ name, length: to - from, expectedLength: to - from, isComplete: true },
    profile:
      run && curve !== undefined
        ? {
            curve: curveOf(run.recording, from, to),
            ticks: [],
            caption: name === 'generate' && to < length ? '' : caption,
          }
        : undefined,
  });
  const steps = made?.steps ?? 0;
  return {
    runs: run ? [run] : [],
    phases:
      steps > 0 && steps < length
        ? [phase('generate', 0, steps), phase('solve', steps, length)]
        : [phase(steps > 0 || kind === 'generate' ? 'generate' : 'run', 0, length)],
    tree: { maze: run?.maze, solving: run?.recording },
  };
}

import { effect, signal } from '@preact/signals';
import type { Recorder } from '../../timeline/recorder.ts';
import type { Autosave } from '../document/autosave.ts';
import type { MazeDocument } from '../document/document.ts';
import { type ModeName, SETTINGS } from '../document/settings.ts';
import type { Lessons } from '../lessons/lessons.tsx';
import { CurrentMaze } from '../modes/current-maze.ts';
import type { Mode, Parts } from '../modes/mode.ts';
import type { PageHands } from '../modes/page-hands.tsx';
import { PageStage } from '../modes/page-stage.ts';
import type { Outcomes } from '../panel/readout.tsx';
import { withAllWords } from '../text/words.ts';
import { whileBusy } from '../ui/busy.ts';
import { el } from '../ui/dom.ts';
import { filePicker, type Incoming } from '../ui/incoming.ts';
import { runKey } from '../ui/keys.ts';
import { Lazy } from '../ui/lazy.ts';
import type { Toasts } from '../ui/toasts.tsx';
import { MODES } from './modes.ts';

/** The parts of the page, each loaded when it is wanted, and the actions that reach across them. */
export class Page {
  readonly parts: Parts;
  /** The current mode, or undefined while its script is on the way. */
  readonly mode = signal<Mode | undefined>(undefined);
  /** The hands load after the first picture, as the panel does. */
  readonly hands = signal<PageHands | undefined>(undefined);
  readonly panelBox = el('div', { id: 'panel', className: 'panel' });
  readonly picker = filePicker((files) => this.receive(files), { multiple: true });
  readonly lessons = new Lazy(async () => {
    const { Lessons } = await withAllWords(() => import('../lessons/lessons.tsx'));
    return new Lessons({ ...this.parts, mode: () => this.mode.value });
  });
  readonly files = new Lazy(async () => {
    const { FileActions } = await withAllWords(() => import('../files/file-actions.tsx'));
    return new FileActions({ ...this.parts, autosave: this.autosave, showing: () => this.mode.value });
  });
  private readonly opener = new Lazy(async () => {
    const [{ Opener }, panel] = await Promise.all([
      withAllWords(() => import('../files/opener.ts')),
      this.parts.panel.load(),
    ]);
    return new Opener({
      ...this.parts,
      panel,
      autosave: this.autosave,
      runInCode: (files) => void whileBusy(this.giveToCode(files)),
      openLesson: async (file) => (await this.lessons.load()).open(file),
      openRun: async (file, mode) => (await this.modes[mode].load()).openRun?.(file),
    });
  });
  private readonly modes = Object.fromEntries(
    SETTINGS.mode.choices.map((name) => [
      name,
      new Lazy(async () => new (await MODES[name].load())(this.parts)),
    ]),
  ) as Record<ModeName, Lazy<Mode>>;
  private readonly outcomes: Outcomes = {
    maze: () => this.parts.current.maze,
    verdict: () => {
      const verdicts = this.mode.value?.player?.playlist.value?.runs.flatMap(
        ({ recording }) => recording.verdict ?? [],
      );
      // A race has its table for this.
      return verdicts?.length === 1 ? verdicts[0] : undefined;
    },
  };
  private chosenMode: ModeName | undefined;

  constructor(
    readonly doc: MazeDocument,
    private readonly autosave: Autosave,
    recorder: Recorder,
    toasts: Toasts,
  ) {
    this.parts = {
      doc,
      recorder,
      toasts,
      current: new CurrentMaze(doc, recorder),
      stage: new PageStage(
        doc,
        () => this.mode.value,
        () => this.hands.value,
      ),
      // Tweakpane is a sixth of the script, so the first picture does not wait for it.
      panel: new Lazy(async () => {
        const { Panel } = await withAllWords(() => import('../panel/panel.ts'));
        return new Panel(this.panelBox, doc, recorder, this.outcomes, () => this.mode.value?.ownMaze);
      }),
      task: signal(undefined),
      racer: signal(undefined),
      copyLink: (step) => this.files.use((files) => files.copyLink(step)),
      share: () => this.files.use((files) => files.share()),
    };
    effect(() => {
      this.mode.value = this.modes[doc.mode].value;
    });
  }

  /** Undefined outside a lesson, and while the lessons' script is on the way. */
  get lesson(): Lessons | undefined {
    return this.doc.settings.lesson === '' ? undefined : this.lessons.value;
  }

  /** Draws the first picture, and then fetches the controls. */
  async start(): Promise<void> {
    const { stage, panel } = this.parts;
    await stage.start();
    const [{ PageHands }] = await Promise.all([
      withAllWords(() => import('../modes/page-hands.tsx')),
      panel.load(),
    ]);
    this.hands.value = new PageHands(this.parts, () => this.mode.value);
  }

  /** Fetches what most visits will want. A failure is reported when the part is used. */
  preload(): void {
    const modes = SETTINGS.mode.choices
      .filter((name) => MODES[name].isPreloaded)
      .map((name) => this.modes[name]);
    for (const part of [...modes, this.files, this.opener]) part.load().catch(() => {});
  }

  /** The current mode stays until the chosen one's script has come. */
  chooseMode(mode: ModeName): void {
    this.chosenMode = mode;
    this.modes[mode].use(() => {
      if (mode !== this.chosenMode) return;
      if (mode !== this.doc.mode) this.doc.leaveLesson();
      this.doc.change({ mode });
    });
  }

  togglePresenting(): void {
    this.doc.change({ present: !this.doc.settings.present });
  }

  async showGallery(): Promise<void> {
    const { showGallery } = await whileBusy(withAllWords(() => import('../gallery/gallery-dialog.tsx')));
    showGallery(this.doc, this.parts.recorder);
  }

  async showHelp(): Promise<void> {
    (await whileBusy(withAllWords(() => import('./help-dialog.tsx')))).showHelp(MODES[this.doc.mode].keys);
  }

  /** Opens what was dropped, pasted or picked. In Code, programs and their files go to that mode. */
  receive(contents: readonly Incoming[]): void {
    const { doc } = this;
    const open = async (): Promise<void> => {
      const isTaken = doc.mode === 'code' && !doc.isVisiting && (await this.giveToCode(contents));
      if (!isTaken) this.opener.use((opener) => opener.receive(contents));
    };
    // An embed shows what its author chose.
    if (!doc.settings.embed) void whileBusy(open());
  }

  /** Returns true if some part of the page had a use for the key. */
  onKey(event: KeyboardEvent): boolean {
    if (this.lesson?.onKey(event) || this.mode.value?.onKey(event) || this.parts.stage.onKey(event))
      return true;
    const { doc, files } = this;
    const help = (): void => void this.showHelp();
    const isWhole = !doc.settings.embed;
    if (!event.ctrlKey && !event.metaKey)
      return runKey(event, {
        '?': help,
        '？': help,
        ...(isWhole && { p: () => this.togglePresenting() }),
        ...(isWhole && !doc.isVisiting && { n: () => doc.newMaze() }),
      });
    const shortcuts: Record<string, (() => void) | undefined> = {
      z: () => doc.go(event.shiftKey ? 1 : -1),
      y: () => doc.go(1),
      ...(isWhole &&
        !event.shiftKey && {
          o: () => this.picker.click(),
          s: () => files.use((each) => each.save()),
          p: () => files.use((each) => each.export()),
        }),
    };
    const shortcut = shortcuts[event.key.toLowerCase()];
    shortcut?.();
    return shortcut !== undefined;
  }

  private async giveToCode(contents: readonly Incoming[]): Promise<boolean> {
    const code = await this.modes.code.load();
    this.doc.leaveLesson();
    this.doc.change({ mode: 'code' });
    return (await code.receive?.(contents)) === true;
  }
}

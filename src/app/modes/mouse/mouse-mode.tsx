import './mouse.css';
import { batch, signal, untracked } from '@preact/signals';
import { reasonOf } from '../../../messages/message.ts';
import type { RecordedRun } from '../../../mouse/recorded-run.ts';
import { RUN_EXTENSION } from '../../../mouse/run-file.ts';
import type { Palette } from '../../../views/colors/palette.ts';
import type { MazeDocument } from '../../document/document.ts';
import { OwnMaze } from '../../document/own-maze.ts';
import type { Bookmark } from '../../document/state.ts';
import { legendItem } from '../../explainer/legend.tsx';
import { TimelineMode } from '../../player/player.ts';
import type { NotInLink, OwnRun } from '../../player/run.ts';
import type { Frame, Stage } from '../../stage/stage.ts';
import { words } from '../../text/words.ts';
import { button, el, setHidden } from '../../ui/dom.ts';
import { download, fileName } from '../../ui/download.ts';
import { runKey } from '../../ui/keys.ts';
import { currentPalette } from '../../ui/theme.ts';
import type { Toasts } from '../../ui/toasts.tsx';
import type { Mode } from '../mode.ts';
import { wallColors } from './draw-mouse.ts';
import { MouseRun } from './mouse-run.ts';
import { RunPhases } from './run-phases.ts';
import { RunSource } from './run-source.ts';
import { ScoreCard } from './score-card.tsx';
import { text } from './words.ts';

/** A live run that has not ended by then is followed as it goes; any other is played from its start. */
const CATCH_UP_MS = 400;
/** In CSS pixels, with the buttons' share of the row. */
const ROOM_PER_PHASE = 130;

/** A micromouse's run, live or from a file. */
export class MouseMode extends TimelineMode implements Mode {
  private readonly card = new ScoreCard();
  private readonly legend = el('ul', 'legend');
  private readonly reset = Object.assign(
    button(text.reset, () => void this.pressReset()),
    { title: text.aboutReset, hidden: true },
  );
  readonly top = el('div', 'top-bar mouse-bar', this.reset, this.legend);
  readonly overlay = el('div', 'overlay', this.notice.element);
  readonly side = this.card.element;
  readonly footer = el('div', 'mouse-footer', this.sentence.element, this.transport.element);
  private readonly shown = signal<{ source: RunSource; mouse: MouseRun; phases: RunPhases } | undefined>(
    undefined,
  );
  private live: RunSource | undefined;
  private hasLookedBack = false;
  private whyNone = text.howToBegin;
  private legendIsOf: Palette | undefined;

  constructor(private readonly needs: { doc: MazeDocument; stage: Stage; toasts: Toasts }) {
    super('mouse', needs.doc, needs.stage);
  }

  get ownRun(): OwnRun | undefined {
    const shown = this.shown.peek();
    if (!shown) return undefined;
    const { source, mouse } = shown;
    return {
      maze: mouse.run.maze,
      stem: `run-${mouse.run.maze.title}`,
      narrate: async () => new MouseRun(await new RunSource().readText(source.text)),
    };
  }

  get notInLink(): NotInLink | undefined {
    const [shown, stem = ''] = [this.shown.peek(), this.ownRun?.stem];
    return (
      shown && {
        why: text.notInLink,
        save: () =>
          download(fileName(stem, RUN_EXTENSION), new Blob([shown.source.text], { type: 'text/plain' })),
      }
    );
  }

  sync(): void {
    const { live } = this.doc.settings;
    untracked(() => void (live ? this.goLive() : this.lookBack()));
    const shown = this.shown.value;
    void shown?.source.news.value;
    const most = Math.max(2, Math.floor(this.stage.element.clientWidth / ROOM_PER_PHASE));
    const { phases, profiles } = shown?.phases.cut(most) ?? {
      phases: [
        { name: 'run', label: text.phase(1, 1), length: 0, expectedLength: 0, isComplete: true } as const,
      ],
      profiles: [],
    };
    this.play(shown ? [shown.mouse.run.recording] : [], phases, false);
    this.transport.bar.showProfiles(profiles);
    setHidden(this.reset, !shown?.source.isLive || shown.mouse.run.ending !== undefined);
  }

  override onKey(event: KeyboardEvent): boolean {
    // A new maze would be made unseen.
    return runKey(event, { n: () => {} }) || super.onKey(event);
  }

  /** It throws if the text is no run, and then the page stays as it was. */
  async open(file: string): Promise<void> {
    const source = new RunSource();
    const run = await source.readText(file);
    this.live?.drop();
    [this.live, this.hasLookedBack] = [undefined, true];
    source.keep();
    batch(() => {
      this.doc.leaveLesson();
      this.doc.change({ mode: 'mouse', live: false });
      this.show(source, run, {});
    });
  }

  frame(seconds: number): Frame {
    const mouse = this.shown.peek()?.mouse;
    const pacing = this.tick(seconds);
    this.notice.show(mouse ? undefined : this.whyNone);
    this.showLegend(currentPalette());
    const hasMoved = mouse?.presenter.goTo(this.player.step, pacing);
    if (this.player.isWaiting || this.isTextDue(pacing)) {
      this.sentence.show(
        mouse?.sentence() ?? [text.noRun],
        this.player.direction !== 0 || this.player.isWaiting,
      );
      this.card.show(mouse?.run);
    }
    if (!mouse) return { scenes: [] };
    const isSameRun = this.lastFrame?.scenes[0].run === mouse.run.replay;
    this.lastFrame = {
      scenes: [mouse.scene()],
      isUnchanged: isSameRun && !hasMoved,
      isAnimating: this.isRunning(pacing) || mouse.presenter.isBusy,
      action: mouse.presenter.actionCell,
    };
    return this.lastFrame;
  }

  /** Its maze becomes that of the other modes too. */
  private show(source: RunSource, run: RecordedRun, bookmark: Bookmark): void {
    const own = new OwnMaze(run.maze);
    batch(() => {
      if (own.packed !== this.doc.state.own?.packed) this.doc.open(own);
      this.doc.setBookmark('mouse', bookmark);
      this.shown.value = { source, mouse: new MouseRun(run), phases: new RunPhases(run) };
    });
  }

  private async goLive(): Promise<void> {
    if (this.live) return;
    const source = new RunSource(true);
    [this.live, this.whyNone] = [source, text.connecting];
    const reading = source.readLive().catch(() => source.run && this.needs.toasts.warn(text.brokenOff));
    let isOver = false;
    void reading.then(() => {
      isOver = true;
    });
    do await Promise.race([reading, new Promise((resolve) => setTimeout(resolve, CATCH_UP_MS))]);
    while (!source.run && !isOver);
    if (this.live !== source) return;
    this.whyNone = text.nothingLive;
    const { step } = this.doc.bookmarkOf('mouse');
    if (source.run) this.show(source, source.run, { step, playsFrom: source.run.ending ? 0 : 'end' });
    this.stage.redraw();
  }

  /** For the run that this tab had before a reload. */
  private async lookBack(): Promise<void> {
    if (this.hasLookedBack || this.shown.peek()) return;
    this.hasLookedBack = true;
    try {
      const [source, kept] = [new RunSource(), RunSource.kept()];
      if (kept) this.show(source, await source.readText(kept), { ...this.doc.bookmarkOf('mouse') });
    } catch (error) {
      this.needs.toasts.warn(reasonOf(error));
    }
  }

  private async pressReset(): Promise<void> {
    this.transport.jumpTo('end');
    try {
      await this.live?.pressReset();
      this.needs.toasts.tell(text.resetPressed);
    } catch {
      this.needs.toasts.warn(text.brokenOff);
    }
  }

  protected override goToNotable(direction: -1 | 1): void {
    const step = this.shown.peek()?.mouse.run.findNotable(this.player.step, direction);
    if (step === undefined) this.needs.toasts.tell(words.explainer.noNotable(text.notable));
    else this.transport.jumpTo(step);
  }

  private showLegend(palette: Palette): void {
    if (palette === this.legendIsOf) return;
    this.legendIsOf = palette;
    const walls = wallColors(palette);
    this.legend.replaceChildren(
      ...(['marked', 'sensed', 'unseen'] as const).map((kind) =>
        legendItem(text.walls[kind], ['wall', walls[kind]], palette),
      ),
      legendItem(text.walls.false, ['dots', walls.false], palette),
      legendItem(text.thisRun, ['line', palette.accent], palette),
      legendItem(text.goal, ['outline', palette.goal], palette),
    );
  }
}

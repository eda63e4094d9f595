import { batch, effect, signal, untracked } from '@preact/signals';
import type { VNode } from 'preact';
import { reasonOf } from '../../../messages/message.ts';
import type { RecordedRun } from '../../../mouse/recorded-run.ts';
import { RUN_EXTENSION } from '../../../mouse/run-file.ts';
import type { Bookmark } from '../../../timeline/clock/phases.ts';
import { OwnMaze } from '../../document/own-maze.ts';
import { LegendItem } from '../../explainer/legend.tsx';
import type { Playlist } from '../../player/run.ts';
import { Transport } from '../../player/transport.tsx';
import { Notice } from '../../stage/notice.tsx';
import type { Picture } from '../../stage/picture.ts';
import { words } from '../../text/words.ts';
import { Button } from '../../ui/buttons.tsx';
import { downloadText, fileName } from '../../ui/download.ts';
import { runKey } from '../../ui/keys.ts';
import { SentenceLine } from '../../ui/sentence-line.tsx';
import { currentPalette } from '../../ui/theme.ts';
import type { Mode, NotInLink, OwnRun, Parts } from '../mode.ts';
import { ModePlayer } from '../mode-player.tsx';
import { wallColors } from './draw-mouse.ts';
import { MouseRun } from './mouse-run.ts';
import { RunPhases } from './run-phases.ts';
import { RunSource } from './run-source.ts';
import { ScoreCard } from './score-card.tsx';

/** A live run that is still going this long after connecting is followed as it goes. Any other plays from its start. */
const CATCH_UP_MS = 400;
/** The width of the stage that each phase of the timeline needs, with the buttons' share of the row. */
const ROOM_PER_PHASE_PX = 130;

/** A micromouse's run, live or from a file. */
export class MouseMode implements Mode {
  readonly player: ModePlayer;
  readonly views: Mode['views'];
  private readonly shown = signal<{ source: RunSource; mouse: MouseRun; phases: RunPhases } | undefined>(
    undefined,
  );
  private readonly whyNone = signal(words.mouse.howToBegin);
  private live: RunSource | undefined;
  private hasLookedBack = false;

  constructor(private readonly parts: Parts) {
    const { doc } = parts;
    const player = new ModePlayer(doc, 'mouse', () => this.playlist());
    this.player = player;
    this.views = {
      top: <this.TopBar />,
      overlay: <this.WhyNone />,
      footer: [<this.Sentence />, <Transport player={player} />],
      side: <this.Score />,
    };
    effect(() => {
      const { mode, live } = doc.settings;
      if (mode === 'mouse') untracked(() => void (live ? this.goLive() : this.lookBack()));
    });
  }

  get ownRun(): OwnRun | undefined {
    const { source, mouse } = this.shown.value ?? {};
    if (!source || !mouse) return undefined;
    const { maze } = mouse.run;
    return {
      maze,
      stem: `run-${maze.title}`,
      copy: async () => new MouseRun(await new RunSource().readText(source.text)),
    };
  }

  get notInLink(): NotInLink | undefined {
    const [shown, stem = ''] = [this.shown.value, this.ownRun?.stem];
    const save = (): void => downloadText(fileName(stem, RUN_EXTENSION), shown?.source.text ?? '');
    return shown && { why: words.mouse.notInLink, save };
  }

  picture(): Picture {
    return this.player.picture.value;
  }

  onKey(event: KeyboardEvent): boolean {
    const tellOfNone = (): void => this.parts.toasts.tell(words.explainer.noNotable(words.mouse.notable));
    // The N key does nothing here, since this mode would not show the new maze.
    return runKey(event, { n: () => {} }) || this.player.onKey(event, tellOfNone);
  }

  /** Shows a saved run. Throws if the text is no run, and then the page stays as it was. */
  async openRun(file: string): Promise<void> {
    const { doc } = this.parts;
    const source = new RunSource();
    const run = await source.readText(file);
    this.live?.drop();
    [this.live, this.hasLookedBack] = [undefined, true];
    source.keep();
    batch(() => {
      doc.leaveLesson();
      doc.change({ mode: 'mouse', live: false });
      this.show(source, run, {});
    });
  }

  private playlist(): Playlist {
    const shown = this.shown.value;
    if (!shown)
      return {
        runs: [],
        phases: [
          { name: 'run', label: words.mouse.phase(1, 1), length: 0, expectedLength: 0, isComplete: true },
        ],
      };
    const most = Math.max(2, Math.floor(this.parts.stage.widthPx.value / ROOM_PER_PHASE_PX));
    return { runs: [shown.mouse], phases: shown.source.news.follow(shown.phases).cut(most) };
  }

  /** Shows a run, and makes its maze that of the other modes too. */
  private show(source: RunSource, run: RecordedRun, bookmark: Bookmark): void {
    const { doc } = this.parts;
    const own = new OwnMaze(run.maze);
    batch(() => {
      if (own.packed !== doc.state.own?.packed) doc.open(own);
      doc.setBookmark('mouse', bookmark);
      this.shown.value = { source, mouse: new MouseRun(run), phases: new RunPhases(run) };
    });
  }

  private async goLive(): Promise<void> {
    if (this.live) return;
    const source = new RunSource(true);
    [this.live, this.whyNone.value] = [source, words.mouse.connecting];
    const reading = source
      .readLive()
      .catch(() => source.run && this.parts.toasts.warn(words.mouse.brokenOff));
    let isOver = false;
    void reading.then(() => {
      isOver = true;
    });
    do await Promise.race([reading, new Promise((resolve) => setTimeout(resolve, CATCH_UP_MS))]);
    while (!source.run && !isOver);
    if (this.live !== source) return;
    this.whyNone.value = words.mouse.nothingLive;
    const { step } = this.parts.doc.bookmarkOf('mouse');
    if (source.run) this.show(source, source.run, { step, playsFrom: source.run.ending ? 0 : 'end' });
  }

  /** Shows the run that this tab had before a reload. */
  private async lookBack(): Promise<void> {
    if (this.hasLookedBack || this.shown.value) return;
    this.hasLookedBack = true;
    try {
      const [source, kept] = [new RunSource(), RunSource.kept()];
      if (kept) this.show(source, await source.readText(kept), { ...this.parts.doc.bookmarkOf('mouse') });
    } catch (error) {
      this.parts.toasts.warn(reasonOf(error));
    }
  }

  private async pressReset(): Promise<void> {
    this.player.jumpTo('end');
    try {
      await this.live?.pressReset();
      this.parts.toasts.tell(words.mouse.resetPressed);
    } catch {
      this.parts.toasts.warn(words.mouse.brokenOff);
    }
  }

  private readonly TopBar = (): VNode => {
    const [text, palette] = [words.mouse, currentPalette()];
    const walls = wallColors(palette);
    const source = this.shown.value?.source;
    return (
      <div class="top-bar row">
        {source?.isLive && !source.news.follow(source.run)?.ending && (
          <Button title={text.aboutReset} onClick={() => this.pressReset()}>
            {text.reset}
          </Button>
        )}
        <ul class="legend">
          {(['marked', 'sensed', 'unseen'] as const).map((kind) => (
            <LegendItem label={text.walls[kind]} swatch={['wall', walls[kind]]} />
          ))}
          <LegendItem label={text.walls.false} swatch={['dots', walls.false]} />
          <LegendItem label={text.thisRun} swatch={['line', palette.accent]} />
          <LegendItem label={text.goal} swatch={['outline', palette.goal]} />
        </ul>
      </div>
    );
  };

  private readonly WhyNone = (): VNode => <Notice text={this.shown.value ? undefined : this.whyNone.value} />;

  private readonly Sentence = (): VNode => {
    const { run, isPassing } = this.player.narration.value ?? {};
    return <SentenceLine sentence={run?.sentence() ?? [words.mouse.noRun]} isSilent={isPassing} />;
  };

  private readonly Score = (): VNode | null => {
    const { run, step = 0 } = this.player.narration.value ?? {};
    return run instanceof MouseRun ? <ScoreCard run={run.run} step={step} /> : null;
  };
}

import { Measurer } from '../../../analysis/background.ts';
import { isGenerator, racePhase, stepOnClock } from '../../../analysis/race.ts';
import { SOLVER_STATISTICS, type StatisticName } from '../../../analysis/statistics.ts';
import type { Job } from '../../../timeline/recorder/job.ts';
import type { Recorder } from '../../../timeline/recorder.ts';
import { type ProgramJob, Recording } from '../../../timeline/recording.ts';
import { presenterOf } from '../../../views/scene/presenter.ts';
import type { View } from '../../../views/scene/view.ts';
import type { MazeDocument } from '../../document/document.ts';
import {
  hasTurnedDials,
  MOST_RUNNERS,
  presetMatching,
  racesGenerators,
  runnersOf,
} from '../../document/races.ts';
import { recipeOf } from '../../document/settings.ts';
import type { Panel } from '../../panel/panel.ts';
import { type Racer, racer } from '../../playback/racer.ts';
import { solveJob } from '../../player/jobs.ts';
import { TimelineMode } from '../../player/player.ts';
import { Recordings } from '../../player/recordings.ts';
import type { Frame, Stage } from '../../stage/stage.ts';
import { jobNames } from '../../text/runner-names.ts';
import { say, words } from '../../text/words.ts';
import { button, el, setHidden, setText } from '../../ui/dom.ts';
import type { Toasts } from '../../ui/toasts.tsx';
import type { CurrentMaze } from '../current-maze.ts';
import type { Mode } from '../mode.ts';
import { MeasuresCard } from './measures-card.tsx';
import { fillRaceFolder } from './race-folder.ts';
import { RaceLegend } from './race-legend.ts';
import { RaceTable } from './race-table.tsx';
import { isBorneOut, standingsOf } from './standings.ts';
import { SURVEY_SEEDS, showSurvey } from './survey-dialog.tsx';

const GENERATOR_COLUMNS: readonly StatisticName[] = [
  'deadEnds',
  'routeMoves',
  'turns',
  'decisions',
  'meanCorridor',
  'lookedAt',
  'largestList',
];

interface Needs {
  readonly doc: MazeDocument;
  readonly current: CurrentMaze;
  readonly recorder: Recorder;
  readonly stage: Stage;
  readonly panel: Panel;
  readonly toasts: Toasts;
}

/** Two to four algorithms side by side, on one clock and with one camera. */
export class CompareMode extends TimelineMode implements Mode {
  private readonly table = new RaceTable();
  private readonly card = new MeasuresCard();
  /** For the maze that the solvers share. */
  private readonly measurer = new Measurer(() => this.sync());
  /** For the maze that each generator makes. */
  private readonly measurers = Array.from({ length: MOST_RUNNERS }, () => new Measurer(() => this.sync()));
  private readonly captions = el('div');
  private readonly legend = new RaceLegend();
  private readonly surveyButton = button(words.compare.runOnSeeds(SURVEY_SEEDS), () =>
    showSurvey(this.doc.settings),
  );
  private readonly noSeeds = el('p', 'small', words.compare.ownHasNoSeeds);
  readonly overlay = el('div', 'overlay', this.captions, this.notice.element);
  readonly side = el('div', 'compare-side', this.surveyButton, this.noSeeds, this.card.element);
  readonly footer = el(
    'div',
    {},
    this.legend.element,
    this.table.element,
    this.sentence.element,
    this.transport.element,
  );
  private readonly runs: Recordings;
  private readonly ownRuns: Recordings<ProgramJob>;

  constructor(private readonly needs: Needs) {
    super('compare', needs.doc, needs.stage);
    const { doc, recorder, panel } = needs;
    const isCurrent = (): boolean => doc.settings.mode === 'compare';
    this.runs = new Recordings(recorder, () => (isCurrent() ? this.jobs() : []));
    const record: Racer['record'] = (job, ...rest) =>
      racer.peek()?.record(job, ...rest) ?? new Recording(job);
    this.ownRuns = new Recordings({ record }, () => (isCurrent() ? this.ownJobs() : []));
    fillRaceFolder(panel.addFolderOnTop(words.phases.race, isCurrent), doc);
  }

  sync(): void {
    const { runners, doc } = this;
    const { current } = this.needs;
    const phase = racePhase(runners);
    this.play(runners, [{ ...phase, isComplete: phase.isComplete || this.hasNoMaze }], false);
    const hasSeeds = racesGenerators(doc.settings) || !doc.own;
    this.surveyButton.disabled = !hasSeeds || runners.every(({ failure }) => failure);
    setHidden(this.noSeeds, hasSeeds);
    this.card.show(this.measurer.of(racesGenerators(doc.settings) ? undefined : current.maze));
  }

  override leave(): void {
    super.leave();
    for (const measurer of [this.measurer, ...this.measurers]) measurer.of(undefined);
    const { race } = this.doc.state;
    const use = { label: words.compare.useRaceMaze, run: () => this.doc.change(race) };
    if (race.generator) this.needs.toasts.tell(words.compare.mazeIsBack, use);
  }

  frame(seconds: number): Frame {
    const { runners } = this;
    const { heat } = this.doc.settings;
    const pacing = this.tick(seconds);
    this.showNotice();
    const hasEach = runners.length > 0 && runners.every(({ replay, failure }) => replay ?? failure);
    const held = this.hasNoMaze ? undefined : this.heldFrame(hasEach);
    if (held) return held;

    const presenters = runners.flatMap((runner) => presenterOf(runner) ?? []);
    const moves = presenters.map((presenter) => {
      const hasMoved = presenter.goTo(stepOnClock(presenter.recording, this.player.step), pacing);
      return presenter.setHeat(heat) || hasMoved;
    });
    if (this.isTextDue(pacing)) this.showText();
    const scenes = presenters.map((presenter) => presenter.scene());
    const isSameCast =
      this.lastFrame?.scenes.length === scenes.length &&
      scenes.every(({ board }, i) => board === this.lastFrame?.scenes[i].board);
    this.legend.show(presenters, heat);
    this.lastFrame = {
      scenes,
      captions: this.names.filter((_, i) => runners[i].replay),
      isUnchanged: isSameCast && !moves.includes(true),
      isAnimating: this.isRunning(pacing) || presenters.some(({ isBusy }) => isBusy),
    };
    return this.lastFrame;
  }

  placed(views: readonly View[]): void {
    const { captions } = this;
    if (captions.children.length !== views.length)
      captions.replaceChildren(...views.map(() => el('span', 'caption')));
    views.forEach(({ covered, pane, density }, i) => {
      const caption = captions.children[i] as HTMLElement;
      setText(caption, this.lastFrame?.captions?.[i] ?? '');
      caption.style.maxWidth = `${pane.width / density}px`;
      caption.classList.toggle('is-narrow', pane.width / density < 150);
      caption.style.translate = `${(covered.x + covered.width / 2) / density}px ${covered.y / density}px`;
    });
  }

  private get runners(): readonly Recording[] {
    return [...this.ownRuns.all, ...this.runs.all];
  }

  private get names(): string[] {
    return jobNames(this.runners.map(({ job }) => job));
  }

  /** The generator has refused, so the solvers have nothing to run on. */
  private get hasNoMaze(): boolean {
    return this.runners.length === 0 && this.needs.current.generation?.failure !== undefined;
  }

  private ownJobs(): ProgramJob[] {
    const { name, generates } = racer.value ?? {};
    const { maze } = this.needs.current;
    return name && maze && generates === racesGenerators(this.doc.settings)
      ? [{ kind: 'program', name, maze: maze.toData() }]
      : [];
  }

  private jobs(): Job[] {
    const { settings } = this.doc;
    return runnersOf(settings)
      .slice(0, MOST_RUNNERS - this.ownJobs().length)
      .flatMap(({ id, dials }): Job[] => {
        const own = { ...settings, ...dials };
        if (isGenerator(id)) return [{ kind: 'generate', recipe: { ...recipeOf(own), algorithm: id } }];
        const { maze } = this.needs.current;
        return maze ? [solveJob(maze, id, own)] : [];
      });
  }

  private showNotice(): void {
    const { whyNone, wayOut } = this.needs.current;
    const refusals = this.runners.flatMap(({ failure }, i) =>
      failure ? [words.compare.refusalOf(this.names[i], say(failure))] : [],
    );
    if (this.runners.length > 0) this.notice.show(words.sentences(refusals) || this.progressText());
    else this.notice.show(this.hasNoMaze || this.progressText() ? whyNone : undefined, wayOut);
  }

  private showText(): void {
    const { runners, player, doc } = this;
    const text = words.compare;
    const areGenerators = racesGenerators(doc.settings);
    const measures = this.measurers.map((measurer, i) => measurer.of(runners[i]?.maze));
    const standings = standingsOf(runners, this.names, measures, player.step);
    this.table.show(areGenerators ? GENERATOR_COLUMNS : SOLVER_STATISTICS, standings);
    setHidden(this.table.element, this.hasNoMaze);
    if (this.hasNoMaze) {
      this.sentence.show([words.cannotGenerate]);
      return;
    }
    const winners = standings.filter(({ hasWon }) => hasWon).map(({ name }) => name);
    const isPerfect = !areGenerators && this.measurer.of(this.needs.current.maze)?.loops === 0;
    const preset =
      (doc.own || this.ownRuns.all.length > 0 || hasTurnedDials(doc.settings)
        ? undefined
        : presetMatching(doc.settings)) ?? (isPerfect ? 'perfect' : undefined);
    const lesson = preset && (isBorneOut(preset, runners) ? text.presets[preset][1] : text.notThisTime);
    this.sentence.show(
      [player.isAtEnd ? text.over(winners) : text.clock(player.step), lesson ?? text.fairClock],
      player.direction !== 0,
    );
  }
}

import { Measurer } from '../../../analysis/background.ts';
import {
  type FigureName,
  figuresOfMaze,
  figuresOfVerdict,
  SOLVER_FIGURES,
} from '../../../analysis/figures.ts';
import { hasStopped, lookedAtOnClock, placeInRace, racePhase, stepOnClock } from '../../../analysis/race.ts';
import { isGenerator, type RunnerId } from '../../../analysis/survey.ts';
import type { Job } from '../../../timeline/recorder/job.ts';
import type { Recording } from '../../../timeline/recording.ts';
import { type Presenter, presenterFor } from '../../../views/scene/presenter.ts';
import type { View } from '../../../views/scene/view.ts';
import { presetMatching } from '../../document/races.ts';
import { recipeOf } from '../../document/settings.ts';
import { isSameJob, rescueOf, solveJob, waitingText } from '../../playback/jobs.ts';
import { TimelineMode } from '../../playback/timeline-mode.ts';
import type { Frame } from '../../stage/stage.ts';
import { say, words } from '../../text/words.ts';
import { button, el, setHidden, setText } from '../../ui/dom.ts';
import type { Mode } from '../mode.ts';
import { MeasuresCard } from './measures-card.ts';
import { RaceLegend } from './race-legend.ts';
import { RaceTable, type Standing } from './race-table.ts';
import { nameOf, racesGenerators, runnersOf } from './runners.ts';
import { SURVEY_SEEDS, showSurvey } from './survey-dialog.ts';

const GENERATOR_COLUMNS: readonly FigureName[] = [
  'deadEnds',
  'routeMoves',
  'turns',
  'decisions',
  'meanCorridor',
  'lookedAt',
  'largestList',
];

interface Runner {
  readonly id: RunnerId;
  readonly recording: Recording;
  /** For the maze that a generator makes. */
  readonly measurer: Measurer;
  presenter?: Presenter;
}

/** Two to four algorithms side by side, on one clock and with one camera. */
export class CompareMode extends TimelineMode implements Mode {
  private readonly table = new RaceTable();
  private readonly card = new MeasuresCard();
  private readonly measurer = new Measurer(() => this.sync());
  private readonly captions = el('div');
  private readonly legend = new RaceLegend();
  private readonly surveyButton = button(words.compare.runOnSeeds(SURVEY_SEEDS), () =>
    showSurvey(this.context.store.settings),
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
  private runners: Runner[] = [];

  sync(): void {
    const { source, store } = this.context;
    const { settings } = store;
    const { place } = this.player;
    const isNewRun = this.enlist(
      runnersOf(settings).flatMap((id): [RunnerId, Job][] => {
        if (isGenerator(id))
          return [[id, { kind: 'generate', recipe: { ...recipeOf(settings), algorithm: id } }]];
        return source.maze ? [[id, solveJob(source.maze, id, settings)]] : [];
      }),
    );
    for (const runner of this.runners) runner.presenter = presenterFor(runner.recording, runner.presenter);
    this.setPhases([racePhase(this.recordings)], isNewRun ? place : undefined);

    const hasSeeds = racesGenerators(settings) || !source.own;
    this.surveyButton.disabled = !hasSeeds || this.recordings.every(({ failure }) => failure);
    setHidden(this.noSeeds, hasSeeds);
    this.card.show(this.measurer.of(racesGenerators(settings) ? undefined : source.maze));
  }

  leave(): void {
    const { place } = this.player;
    this.enlist([]);
    this.measurer.of(undefined);
    this.lastFrame = undefined;
    this.player.load([racePhase([])], place);
  }

  frame(seconds: number): Frame {
    const { runners, context } = this;
    const pacing = this.tick(seconds);
    const failure = this.recordings.find((recording) => recording.failure)?.failure;
    const waiting =
      context.source.generation?.failure || this.progressText() ? waitingText(context.source) : undefined;
    this.notice.show(
      runners.length === 0 ? waiting : failure ? say(failure) : this.progressText(),
      runners.length === 0 ? rescueOf(context) : undefined,
    );
    const isReady =
      runners.length > 0 && runners.every(({ presenter, recording }) => presenter ?? recording.failure);
    const held = this.heldFrame(isReady);
    if (held) return held;

    const shown = runners.flatMap(({ id, presenter }) => (presenter ? [{ id, presenter }] : []));
    const moves = shown.map(({ presenter }) => {
      const step = stepOnClock(presenter.recording, this.player.step);
      const hasMoved = presenter.goTo(step, pacing);
      return {
        hasMoved: presenter.setHeat(context.store.settings.heat) || hasMoved,
        isBusy: presenter.isBusy,
      };
    });
    if (this.isTextDue(pacing)) this.showText();
    const scenes = shown.map(({ presenter }) => presenter.scene());
    const isSameCast =
      this.lastFrame?.scenes.length === scenes.length &&
      scenes.every(({ board }, i) => board === this.lastFrame?.scenes[i].board);
    this.legend.show(
      shown.map(({ presenter }) => presenter),
      context.store.settings.heat,
    );
    this.lastFrame = {
      scenes,
      captions: shown.map(({ id }) => nameOf(id)),
      isUnchanged: isSameCast && !moves.some(({ hasMoved }) => hasMoved),
      isAnimating: this.isRunning(pacing) || moves.some(({ isBusy }) => isBusy),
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
      caption.style.translate = `${(covered.x + covered.width / 2) / density}px ${covered.y / density}px`;
    });
  }

  private get recordings(): Recording[] {
    return this.runners.map(({ recording }) => recording);
  }

  /** Keeps the runners whose job is still wanted, and starts the others. True if anything changed. */
  private enlist(wanted: readonly [RunnerId, Job][]): boolean {
    const { recorder } = this.context;
    const spare = [...this.runners];
    const kept = wanted.map(([, job]) => {
      const index = spare.findIndex(({ recording }) => isSameJob(job, recording.job));
      return index < 0 ? undefined : spare.splice(index, 1)[0];
    });
    for (const { recording, measurer } of spare) {
      recorder.drop(recording);
      measurer.of(undefined);
    }
    const onNews = (): void => this.sync();
    this.runners = wanted.map(
      ([id, job], i) =>
        kept[i] ?? { id, recording: recorder.record(job, onNews), measurer: new Measurer(onNews) },
    );
    return spare.length > 0 || kept.includes(undefined);
  }

  private showText(): void {
    const { store, source } = this.context;
    const text = words.compare;
    const areGenerators = racesGenerators(store.settings);
    const standings = this.runners.map((runner) => this.standingOf(runner));
    this.table.show(areGenerators ? GENERATOR_COLUMNS : SOLVER_FIGURES, standings);

    const winners = standings.filter(({ hasWon }) => hasWon).map(({ name }) => name);
    const preset = presetMatching(store.settings, source.own !== undefined);
    const isPerfect = !areGenerators && this.measurer.of(source.maze)?.loops === 0;
    this.sentence.show(
      [
        this.player.isAtEnd ? text.over(winners) : text.clock(this.player.step),
        preset ? text.presets[preset][1] : isPerfect ? text.presets.perfect[1] : text.fairClock,
      ],
      this.player.direction !== 0,
    );
  }

  private standingOf({ id, recording, measurer, presenter }: Runner): Standing {
    const text = words.compare;
    const clock = this.player.step;
    const { verdict, failure } = recording;
    const isOver = hasStopped(recording, clock);
    const place = placeInRace(recording, this.recordings, clock);
    const measures = measurer.of(recording.maze);
    const final = verdict ? figuresOfVerdict(verdict) : measures && figuresOfMaze(measures);
    const live = presenter && {
      lookedAt: lookedAtOnClock(recording, clock),
      largestList: presenter.replay.largestList || undefined,
    };
    const without = failure
      ? text.cannotRun
      : text.outcomes[verdict?.outcome === 'gave-up' ? 'gave-up' : 'no-route'];
    return {
      name: nameOf(id),
      figures: { ...(isOver && final), ...live },
      result: place ? text.places[place - 1] : isOver ? without : '',
      hasWon: place === 1,
    };
  }
}

import { computed, effect } from '@preact/signals';
import type { Sentence } from '../../../../algorithms/text/types.ts';
import { type Answer, answerAt } from '../../../../analysis/predict/question.ts';
import type { Point } from '../../../../maze/grids/grid.ts';
import { outlineCells } from '../../../../views/maze/marks.ts';
import type { Scene } from '../../../../views/scene/scene.ts';
import type { View } from '../../../../views/scene/view.ts';
import type { Player } from '../../../player/player.ts';
import { type PlacedRun, placeRuns } from '../../../player/run.ts';
import { words } from '../../../text/words.ts';
import { runKey } from '../../../ui/keys.ts';
import { wantsStillness } from '../../../ui/media.ts';
import { Revision } from '../../../ui/revision.ts';
import { currentPalette } from '../../../ui/theme.ts';
import type { Parts } from '../../mode.ts';
import { answerNear, drawAnswers, LETTERS, nameOf } from './draw-answers.ts';
import { feedbackOn, placeOf, promptFor } from './feedback.ts';
import { type Asked, Round } from './round.ts';
import { forgetRound, restoreRound, saveRound } from './saved-round.ts';
import { Strip, type StripButton, type StripContent } from './strip.tsx';

/** Listing a step's candidates in a larger maze would hold up the page. */
const MOST_CELLS = 40_000;
/** At a set speed, play begins no longer than this before the next question. */
const LEAD_IN_SECONDS = 4;

/** Stops playback before a choice, and asks for it. */
export class Predictor {
  readonly strip = <Strip content={() => this.stripContent()} />;
  private roundNow: Round | undefined;
  private readonly changes = new Revision();

  constructor(
    private readonly player: Player,
    private readonly parts: Parts,
  ) {
    const isOn = computed(() => parts.doc.settings.predict);
    const isWhole = computed(() => player.playlist.value?.phases.every(({ isComplete }) => isComplete));
    // A new round begins whenever the player loads other runs, or a lesson sets another task.
    effect(() => {
      void [player.loads.value, parts.task.value];
      if (!isOn.value || !isWhole.value) return undefined;
      let isWanted = true;
      // The round waits until the player has gone to the step that the link or the lesson names.
      queueMicrotask(() => isWanted && this.start());
      return () => {
        isWanted = false;
        this.stop();
      };
    });
    // However play is started, it goes no further than the next question.
    effect(() => {
      if (player.direction.value > 0) queueMicrotask(() => this.holdAtQuestion());
    });
  }

  /** The question on show, until it is answered. */
  get asking(): Asked | undefined {
    const { round, player } = this;
    // The step is read last, so that a view of the question does not follow every step of play.
    const isThere =
      player.direction.value === 0 && !player.isWaiting.value && round?.asked?.at === player.step.value;
    return isThere && !round?.isAnswered ? round?.asked : undefined;
  }

  /** The question on show, whether it is still open or has just been answered. */
  get shown(): Asked | undefined {
    const { asked, isAnswered } = this.round ?? {};
    return isAnswered && asked?.at === this.player.step.value - 1 ? asked : this.asking;
  }

  get prompt(): Sentence | undefined {
    return this.asking && promptFor(this.asking);
  }

  get isFinished(): boolean {
    const { marks, questions } = this.round ?? {};
    return marks !== undefined && marks.length > 0 && marks.length === questions?.length;
  }

  /** Adds the answers to a scene. While a question is open, whatever would give the answer away is left out. */
  over(given: Scene): Scene {
    // Predict asks what comes next, so the picture must not tell.
    const scene = { ...given, ahead: undefined };
    const { round, asking, shown: asked } = this;
    if (!round || !asked) return scene;
    const decorate: Scene['decorate'] = (ink) => {
      const palette = currentPalette();
      scene.decorate?.(ink);
      const { cells, beside } =
        (asking && asked.question.choice.of && asked.question.asks === 'could' && scene.focus) || {};
      if (beside) outlineCells(ink, beside, palette.neighbor);
      if (cells) outlineCells(ink, cells, palette.accent);
      const { pivot } = asked.question;
      if (asking && pivot !== undefined && !asked.replay.display.hasWalker)
        outlineCells(ink, [pivot], palette.accent);
      drawAnswers(ink, round, asked.question, palette);
    };
    const decorateTree: Scene['decorate'] = (ink) =>
      drawAnswers(ink, round, asked.question, currentPalette());
    if (!asking) return { ...scene, decorate, decorateTree };
    return {
      ...scene,
      decorate,
      decorateTree,
      reasons: undefined,
      record: undefined,
      focus: undefined,
      lighting: { ...scene.lighting, spotlight: 0 },
      sharedWalls: [],
    };
  }

  /** Takes a tap as an answer. Returns false while there is no question. */
  tap(point: Point, view: View): boolean {
    const { asking } = this;
    if (!asking) return false;
    const { question, replay } = asking;
    const cell = view.cellAt(point);
    const takesAnyCell = question.asks !== 'could' && question.asks !== 'wall' && replay.maze.has(cell);
    const answer =
      answerNear(view, question, view.toCanvas(point)) ?? (takesAnyCell && answerAt(replay, question, cell));
    if (answer) this.choose(answer);
    return true;
  }

  onKey(event: KeyboardEvent): boolean {
    const { round, asking } = this;
    const primary = round && this.stateOf(round)[1].find(({ isPrimary }) => isPrimary);
    const answers = (asking?.question.answers ?? []).map((answer, i) => [
      LETTERS[i].toLowerCase(),
      () => this.choose(answer),
    ]);
    // While a question is open, these keys must not reach the player, which would show the answer.
    const goOn = primary?.run ?? (asking && (() => {}));
    const keys = goOn && {
      Enter: goOn,
      PageDown: goOn,
      ...(this.player.direction.value === 0 && { ' ': goOn }),
    };
    return runKey(event, { ...Object.fromEntries(answers), ...keys });
  }

  private get round(): Round | undefined {
    return this.changes.follow(this.roundNow);
  }

  private get runs(): PlacedRun[] {
    return placeRuns(this.player.playlist.value?.runs ?? []);
  }

  private get isTooLarge(): boolean {
    return this.runs.some(({ run }) => (run.recording.replay?.cells ?? 0) > MOST_CELLS);
  }

  /** How many of the very next choices a lesson asks for, in place of ten from all over the run. */
  private get assignedCount(): number | undefined {
    const task = this.parts.task.value;
    return task?.kind === 'predict' ? task.count : undefined;
  }

  private stripContent(): StripContent {
    const { round } = this;
    if (!round) return { news: [this.isTooLarge ? words.predict.tooLarge(MOST_CELLS) : ''] };
    const [news, buttons] = this.stateOf(round);
    return { marks: round.marks, count: round.questions.length, news, buttons };
  }

  private stateOf(round: Round): [Sentence, StripButton[]] {
    const { asked, questions, index } = round;
    const { asking } = this;
    if (questions.length === 0) return [[words.predict.noQuestions], []];
    if (!asked)
      return [
        [words.predict.score(round.score, questions.length)],
        [
          { label: words.predict.again, run: () => this.begin(round.origin) },
          { label: words.predict.copyLink(questions.length), run: () => this.parts.copyLink(round.origin) },
        ],
      ];
    if (round.isAnswered) {
      const isLast = index === questions.length - 1;
      const goOn = {
        label: isLast ? words.predict.seeScore : words.predict.goOn,
        isPrimary: true,
        run: () => this.goOn(round),
      };
      return [feedbackOn(round, asked), isLast && this.assignedCount ? [] : [goOn]];
    }
    const count: Sentence = [
      '',
      questions.length > 1 ? words.predict.count(index + 1, questions.length) : '',
    ];
    if (!asking)
      return [
        count,
        [{ label: words.predict.toQuestion, isPrimary: true, run: () => this.player.jumpTo(asked.at) }],
      ];
    const { question } = asked;
    const isMany = question.asks === 'could';
    const buttons = question.answers.map((answer, i) => ({
      label: answer.outcome ? LETTERS[i] : nameOf(question, answer),
      detail: answer.outcome ? nameOf(question, answer) : placeOf(asked, answer),
      isPressed: isMany ? round.given.includes(answer) : undefined,
      run: () => this.choose(answer),
    }));
    return [
      count,
      isMany
        ? [...buttons, { label: words.predict.check, isPrimary: true, run: () => this.check() }]
        : buttons,
    ];
  }

  private start(): void {
    if (this.isTooLarge) return;
    const step = this.player.step.value;
    const saved = restoreRound(this.runs, step, this.assignedCount);
    if (saved) this.setRound(saved);
    else this.begin(step);
    if (saved?.asked) this.player.jumpTo(saved.asked.at + Number(saved.isAnswered));
  }

  private stop(): void {
    if (this.roundNow) forgetRound();
    this.player.dropStop();
    this.setRound(undefined);
  }

  private begin(from: number): void {
    const { player } = this;
    const round = new Round(this.runs, from, this.assignedCount);
    this.setRound(round);
    forgetRound();
    const { at } = round.asked ?? {};
    if (at === undefined) return;
    if (player.direction.value === 0) player.jumpTo(at);
    else this.playTo(at, player.step.value > at ? round.origin : player.step.value);
  }

  private setRound(round: Round | undefined): void {
    this.roundNow = round;
    this.changes.advance();
  }

  private keep(round: Round): void {
    saveRound(round);
    this.setRound(round);
  }

  private choose(answer: Answer): void {
    const { round, asking } = this;
    if (!round || !asking) return;
    round.toggle(answer);
    this.keep(round);
    if (asking.question.asks !== 'could') this.check();
  }

  private check(): void {
    const { round, asking } = this;
    if (!round || !asking) return;
    round.mark();
    this.keep(round);
    this.player.jumpTo(asking.at + 1);
  }

  private goOn(round: Round): void {
    round.advance();
    this.keep(round);
    if (round.asked) this.playTo(round.asked.at, this.player.step.value);
  }

  private holdAtQuestion(): void {
    const { round, player } = this;
    if (!round?.asked || player.direction.value <= 0) return;
    if (round.isAnswered && round.index < round.questions.length - 1) round.advance();
    if (round.isAnswered) return;
    this.keep(round);
    if (player.step.value >= round.asked.at) player.jumpTo(round.asked.at);
    else player.playBetween(player.step.value, round.asked.at);
  }

  private playTo(step: number, from: number): void {
    const { speed } = this.parts.doc.settings;
    const leadIn = speed === 'auto' ? step : Math.ceil(LEAD_IN_SECONDS * speed);
    if (wantsStillness() || from >= step) this.player.jumpTo(step);
    else this.player.playBetween(Math.max(from, step - leadIn), step);
  }
}

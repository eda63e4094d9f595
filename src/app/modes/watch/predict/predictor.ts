import './predict.css';
import type { Sentence } from '../../../../algorithms/text/types.ts';
import { type Answer, answerAt } from '../../../../analysis/predict/question.ts';
import type { Point } from '../../../../maze/grids/grid.ts';
import type { Clock } from '../../../../timeline/clock/clock.ts';
import { outlineCells } from '../../../../views/maze/marks.ts';
import type { Scene } from '../../../../views/scene/scene.ts';
import type { View } from '../../../../views/scene/view.ts';
import { assignment } from '../../../playback/assignment.ts';
import type { PlacedRecording } from '../../../player/recordings.ts';
import type { Transport } from '../../../player/transport.tsx';
import { labelsOf } from '../../../text/algorithm-text.ts';
import { runKey } from '../../../ui/keys.ts';
import { currentPalette, wantsStillness } from '../../../ui/theme.ts';
import { answerNear, drawAnswers, LETTERS, nameOf } from './draw-answers.ts';
import { feedbackOn, placeOf, promptFor } from './feedback.ts';
import { type Asked, Round } from './round.ts';
import { forgetRound, restoreRound, saveRound } from './saved-round.ts';
import { Strip, type StripButton } from './strip.tsx';
import { text } from './words.ts';

/** Listing a step's candidates in a larger maze would hold up the page. */
const MOST_CELLS = 40_000;
/** At a set speed, play begins no longer than this before the next question. */
const LEAD_IN_SECONDS = 4;

export interface PredictorHost {
  readonly player: Clock;
  readonly transport: Transport;
  redraw(): void;
  copyLink(step: number): void;
}

/** Stops playback before a choice, and asks for it. */
export class Predictor {
  private readonly strip = new Strip();
  readonly element = this.strip.element;
  private phases: readonly PlacedRecording[] = [];
  private round: Round | undefined;
  private setBy: unknown;
  private whyNone = '';
  private drawn: Asked | undefined;

  constructor(private readonly host: PredictorHost) {}

  /** The question on show, until it is answered. */
  get asking(): Asked | undefined {
    const { round } = this;
    const { step, direction, isWaiting } = this.host.player;
    return round?.asked?.at === step && direction === 0 && !isWaiting && !round.isAnswered
      ? round.asked
      : undefined;
  }

  /** The same, and also while its answer is on show. */
  get shown(): Asked | undefined {
    const { asked, isAnswered } = this.round ?? {};
    return isAnswered && asked?.at === this.host.player.step - 1 ? asked : this.asking;
  }

  get prompt(): Sentence | undefined {
    return this.asking && promptFor(this.asking);
  }

  /** Other runs, or another assignment, begin a new round. */
  sync(phases: readonly PlacedRecording[], areWhole: boolean): void {
    const isSame =
      phases.length === this.phases.length &&
      phases.every(({ recording }, i) => recording === this.phases[i].recording);
    if (isSame && assignment.value === this.setBy && areWhole) return;
    this.stop();
    const isTooLarge = phases.some(({ recording }) => (recording.replay?.cells ?? 0) > MOST_CELLS);
    this.whyNone = isTooLarge ? text.tooLarge(MOST_CELLS) : '';
    if (!areWhole || isTooLarge) return;
    [this.phases, this.setBy] = [phases, assignment.value];
    const { step } = this.host.player;
    const saved = restoreRound(phases, step, assignment.peek()?.count);
    if (saved) this.resume(saved);
    else this.begin(step);
  }

  /** Ends the round for good. */
  stop(): void {
    if (this.round) forgetRound();
    this.host.transport.dropStop();
    [this.round, this.phases] = [undefined, []];
  }

  /** Call on every frame. */
  update(): void {
    const { round } = this;
    const [news, buttons] = round ? this.stateOf(round) : [[this.whyNone] as Sentence, []];
    // Play stops at a question on a frame that may change nothing else.
    if (this.shown !== this.drawn) this.host.redraw();
    this.drawn = this.shown;
    this.strip.show(round?.marks ?? [], round?.questions.length ?? 0, news, buttons);
  }

  /** While it asks, whatever would give the answer away is left out. */
  over(scene: Scene): Scene {
    const { round, asking, shown: asked } = this;
    if (!round || !asked) return scene;
    const decorate: Scene['decorate'] = (ink) => {
      const palette = currentPalette();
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
      spotlight: 0,
      sharedWalls: [],
    };
  }

  /** False while there is no question. */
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
    // A key that plays on would show the answer.
    const goOn = primary?.run ?? (asking && (() => {}));
    const keys = goOn && {
      Enter: goOn,
      PageDown: goOn,
      ...(this.host.player.direction === 0 && { ' ': goOn }),
    };
    return runKey(event, { ...Object.fromEntries(answers), ...keys });
  }

  private stateOf(round: Round): [Sentence, StripButton[]] {
    const { asked, questions, index } = round;
    const { asking } = this;
    if (questions.length === 0) return [[text.noQuestions], []];
    if (!asked)
      return [
        [text.score(round.score, questions.length)],
        [
          { label: text.again, run: () => this.begin(round.origin) },
          { label: text.copyLink(questions.length), run: () => this.host.copyLink(round.origin) },
        ],
      ];
    if (round.isAnswered) {
      const isLast = index === questions.length - 1;
      const goOn = {
        label: isLast ? text.seeScore : text.goOn,
        isPrimary: true,
        run: () => this.goOn(round),
      };
      return [feedbackOn(round, asked, this.fillsOf(asked)), isLast && assignment.peek() ? [] : [goOn]];
    }
    const count: Sentence = ['', questions.length > 1 ? text.count(index + 1, questions.length) : ''];
    if (!asking)
      return [
        count,
        [{ label: text.toQuestion, isPrimary: true, run: () => this.host.transport.jumpTo(asked.at) }],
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
      isMany ? [...buttons, { label: text.check, isPrimary: true, run: () => this.check() }] : buttons,
    ];
  }

  private fillsOf({ replay }: Asked): Map<string, string> {
    const [{ recording }] = this.phases.filter((phase) => phase.recording.replay === replay);
    const { legend } = labelsOf(recording.job);
    return new Map(Object.entries(replay.display.legend).map(([name, swatch]) => [swatch, legend[name]]));
  }

  private begin(from: number): void {
    const { player, transport } = this.host;
    const round = new Round(this.phases, from, assignment.peek()?.count);
    this.round = round;
    forgetRound();
    const { at } = round.asked ?? {};
    if (at === undefined) return;
    if (player.direction === 0) transport.jumpTo(at);
    else this.playTo(at, player.step > at ? round.origin : player.step);
  }

  private resume(round: Round): void {
    this.round = round;
    if (round.marks.length === round.questions.length) assignment.peek()?.onDone();
    if (round.asked) this.host.transport.jumpTo(round.asked.at + Number(round.isAnswered));
  }

  private choose(answer: Answer): void {
    const { round, asking } = this;
    if (!round || !asking) return;
    round.toggle(answer);
    saveRound(round);
    if (asking.question.asks === 'could') this.host.redraw();
    else this.check();
  }

  private check(): void {
    const { round, asking } = this;
    if (!round || !asking) return;
    round.mark();
    saveRound(round);
    if (round.index === round.questions.length - 1) assignment.peek()?.onDone();
    this.host.transport.jumpTo(asking.at + 1);
  }

  private goOn(round: Round): void {
    round.advance();
    saveRound(round);
    if (round.asked) this.playTo(round.asked.at, this.host.player.step);
    this.host.redraw();
  }

  private playTo(step: number, from: number): void {
    const { player, transport } = this.host;
    const leadIn = player.speed === 'auto' ? step : Math.ceil(LEAD_IN_SECONDS * player.speed);
    if (wantsStillness() || from >= step) transport.jumpTo(step);
    else transport.playBetween(Math.max(from, step - leadIn), step);
  }
}

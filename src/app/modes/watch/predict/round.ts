import type { Answer, Question } from '../../../../analysis/predict/question.ts';
import { nextQuestions, spreadQuestions } from '../../../../analysis/predict/quiz.ts';
import type { Cell } from '../../../../maze/grids/grid.ts';
import type { AnyJob } from '../../../../timeline/recording.ts';
import type { Replay } from '../../../../timeline/replay.ts';
import type { PlacedRun } from '../../../player/run.ts';

const QUESTIONS = 10;

export interface Asked {
  readonly question: Question;
  readonly replay: Replay;
  readonly job: AnyJob;
  /** The timeline's step at which the question is asked. The next step answers it. */
  readonly at: number;
  /** The cells that must be in sight. */
  readonly cells: readonly Cell[];
}

/** A round holds the questions about a run, and the answers that were given so far. */
export class Round {
  readonly questions: readonly Asked[];
  /** A new round from this step asks the same ten questions. */
  readonly origin: number;
  readonly marks: boolean[] = [];
  index = 0;
  /** The answers that are chosen for the question in hand. */
  given: Answer[] = [];

  /**
   * Asks ten questions, from the run that holds step `from` and those after it. With a `count`, asks that many of the
   * very next.
   */
  constructor(placed: readonly PlacedRun[], from: number, count?: number) {
    const first = placed.findLastIndex(({ offset }) => offset < from + Number(count !== undefined));
    const runs = placed
      .slice(Math.max(0, first))
      .flatMap(({ run: { recording }, offset }) =>
        recording.replay ? { replay: recording.replay, job: recording.job, offset } : [],
      );
    this.origin = first > 0 ? placed[first].offset + 1 : 0;
    const spread = (shares: readonly number[]): Question[][] =>
      runs.map(({ replay }, i) => spreadQuestions(replay, shares[i]));
    let found = count
      ? runs.map(({ replay, offset }) => nextQuestions(replay, Math.max(0, from - offset), count))
      : spread(runs.map(() => QUESTIONS / runs.length));
    // If one phase has too few questions, the other makes up the number.
    if (!count && found.length === 2 && found.flat().length < QUESTIONS)
      found = spread(found.toReversed().map(({ length }) => QUESTIONS - length));
    this.questions = runs
      .flatMap(({ replay, job, offset }, i) =>
        found[i].map((question) => ({
          question,
          replay,
          job,
          at: offset + question.step - 1,
          cells: question.answers.map(({ cell }) => cell),
        })),
      )
      .slice(0, count);
  }

  /** The question in hand, or undefined after the last. */
  get asked(): Asked | undefined {
    return this.questions[this.index];
  }

  get isAnswered(): boolean {
    return this.marks.length > this.index;
  }

  get score(): number {
    return this.marks.filter(Boolean).length;
  }

  /** The right answers that were left out, where all were asked for. */
  get missed(): Answer[] {
    const { asks, answers = [] } = this.asked?.question ?? {};
    return asks === 'could'
      ? answers.filter((answer) => !answer.whyWrong && !this.given.includes(answer))
      : [];
  }

  toggle(answer: Answer): void {
    this.given = this.given.includes(answer)
      ? this.given.filter((each) => each !== answer)
      : [...this.given, answer];
  }

  mark(): void {
    this.marks.push(this.missed.length === 0 && this.given.every(({ whyWrong }) => !whyWrong));
  }

  advance(): void {
    this.index++;
    this.given = [];
  }
}

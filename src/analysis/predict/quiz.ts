import { scramble } from '../../maze/random.ts';
import type { Replay } from '../../timeline/replay.ts';
import { type Question, questionAt } from './question.ts';

/** How many of a line's steps are looked through for a good question. */
const REACH = 24;
/** The first and the last stretch of a run have little to choose from. */
const [FIRST_SHARE, LAST_SHARE] = [0.04, 0.85];

/** The first `count` questions after a step. */
export function nextQuestions(replay: Replay, from: number, count: number): Question[] {
  const lines = Object.keys(replay.display.choices ?? {}).map(Number);
  const questions: Question[] = [];
  for (const question of questionsOn(replay, lines, from, 100 * REACH))
    if (questions.push(question) === count) break;
  return questions;
}

/**
 * Picks up to `count` questions from all over a run, taking the lines that choose in turn. A run always gives
 * the same ones.
 */
export function spreadQuestions(replay: Replay, count: number): Question[] {
  const lines = Object.keys(replay.display.choices ?? {}).map(Number);
  const chosen = new Map<number, Question>();
  for (let i = 0; i < count; i++) {
    const from = Math.floor(replay.trace.length * (FIRST_SHARE + ((LAST_SHARE - FIRST_SHARE) * i) / count));
    // Most walls of a maze fall early and stay late, which would make for easy guessing.
    const wantsOpen = (scramble(replay.trace.length + i) & 1) === 1;
    const merit = ({ asks, answers, choice }: Question): number =>
      asks === 'wall' ? Number(!answers[0].whyWrong === wantsOpen) : Math.min(choice.candidates.length, 3);
    for (const line of [...lines, ...lines].slice(i % lines.length)) {
      const found = replay.at(from, () => [...questionsOn(replay, [line], from, REACH)]);
      const [best] = found.filter(({ step }) => !chosen.has(step)).sort((a, b) => merit(b) - merit(a));
      if (!best) continue;
      chosen.set(best.step, best);
      break;
    }
  }
  const spare =
    chosen.size < count ? nextQuestions(replay, 0, count).filter(({ step }) => !chosen.has(step)) : [];
  return [...chosen.values(), ...spare].slice(0, count).sort((a, b) => a.step - b.step);
}

function* questionsOn(
  replay: Replay,
  lines: readonly number[],
  from: number,
  reach: number,
): Generator<Question> {
  let step = replay.trace.find(lines, from, 1);
  for (
    let tried = 0;
    step !== undefined && tried < reach;
    tried++, step = replay.trace.find(lines, step, 1)
  ) {
    const question = questionAt(replay, step);
    if (question) yield question;
  }
}

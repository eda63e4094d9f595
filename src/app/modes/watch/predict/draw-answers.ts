import type { Answer, Question } from '../../../../analysis/predict/question.ts';
import { distanceBetween, type Point } from '../../../../maze/grids/grid.ts';
import type { Palette } from '../../../../views/colors/palette.ts';
import { drawBoldWalls, outlineCell, passageBetween, wallBetween } from '../../../../views/maze/marks.ts';
import type { Ink } from '../../../../views/scene/ink.ts';
import type { View } from '../../../../views/scene/view.ts';
import { words } from '../../../text/words.ts';
import type { Round } from './round.ts';

export const LETTERS = 'ABCDE';

const [TAG_SIZE_PX, FINGER_PX] = [12, 22];

/** What an answer is called, in the picture and in words. */
export const nameOf = ({ answers }: Question, answer: Answer): string =>
  answer.outcome ? words.predict.outcomes[answer.outcome] : (LETTERS[answers.indexOf(answer)] ?? '');

const middleOf = (view: View, { cell, from }: Answer): Point =>
  from === undefined ? view.centerOf(cell) : passageBetween(view, from, cell);

/** A cell's tag sits on its corner, which leaves its number readable. A wall's two tags lie above and below it. */
function tagOf(view: View, answer: Answer): Point {
  const { x, y } = middleOf(view, answer);
  const { scale, density } = view;
  if (answer.outcome)
    return {
      x,
      y: y + (answer.outcome === 'open' ? -1 : 1) * (Math.min(scale, 40 * density) + 14 * density),
    };
  const away = answer.from === undefined ? Math.max(0.42 * scale, 15 * density) : 0;
  return { x: x - away, y: y - away };
}

/** The answer under a point of the canvas, or else the nearest within a finger's reach. */
export function answerNear(view: View, { answers }: Question, point: Point): Answer | undefined {
  const cell = view.cellAt(view.toDrawing(point));
  const distance = (answer: Answer): number => {
    const toTag = distanceBetween(tagOf(view, answer), point) / view.density;
    if (answer.outcome) return toTag / 2;
    if (answer.from !== undefined) return toTag;
    // From outside a large cell, only its tag can be hit.
    return toTag < TAG_SIZE_PX * 0.75
      ? 0
      : answer.cell === cell
        ? 1
        : distanceBetween(middleOf(view, answer), point) / view.density;
  };
  return answers
    .filter((answer) => distance(answer) < FINGER_PX)
    .sort((a, b) => distance(a) - distance(b))[0];
}

export function drawAnswers(ink: Ink, round: Round, question: Question, palette: Palette): void {
  const { given, isAnswered } = round;
  const shown = isAnswered ? [...given, ...round.missed] : question.answers;
  const colorOf = (answer: Answer): number =>
    isAnswered
      ? answer.whyWrong
        ? palette.goal
        : palette.start
      : given.includes(answer)
        ? palette.accent
        : palette.candidate;
  for (const answer of shown) {
    const { cell, from, outcome } = answer;
    if (from === undefined) outlineCell(ink, cell, colorOf(answer));
    else if (!isAnswered && ink.view.layout === ink.view.grid)
      drawBoldWalls(
        ink,
        [wallBetween(ink, from, cell)],
        outcome ? palette.wallInPlay : colorOf(answer),
        palette,
      );
  }
  for (const answer of shown) {
    const verdict = isAnswered ? (answer.whyWrong ? '✗' : '✓') : given.includes(answer) ? '•' : '';
    const label = `${nameOf(question, answer)} ${verdict}`.trim();
    ink.tag(
      tagOf(ink.view, answer),
      label,
      Math.round((answer.outcome ? 15 : TAG_SIZE_PX) * ink.view.density),
      colorOf(answer),
      palette.background,
    );
  }
}

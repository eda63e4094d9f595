import type { Sentence } from '../../../../algorithms/text/types.ts';
import type { Answer } from '../../../../analysis/predict/question.ts';
import { coordinates, words } from '../../../text/words.ts';
import { nameOf } from './draw-answers.ts';
import type { Asked, Round } from './round.ts';
import { text } from './words.ts';

export function promptFor({ question, replay }: Asked): Sentence {
  const { asks, choice, pivot } = question;
  const at = pivot === undefined ? '' : coordinates(replay.maze.grid, pivot);
  if (asks === 'could' && at) return [(choice.isHabit ? text.couldTurn : text.couldFrom)(at), text.chooseAll];
  if (asks === 'could') return [text.could[choice.of ?? 'cells'], text.chooseAll];
  return [text.asks[asks](at), asks === 'wall' ? '' : text.chooseOne];
}

/** For a button, and so for those who cannot see the picture. */
export function placeOf({ replay }: Asked, { cell, from }: Answer): string {
  return [from, cell]
    .flatMap((each) => (each === undefined ? [] : coordinates(replay.maze.grid, each)))
    .join('|');
}

/** Whether the answer was right, and if not why. `fills` are the legend's words for the colors of cells. */
export function feedbackOn(round: Round, asked: Asked, fills: ReadonlyMap<string, string>): Sentence {
  const { question, replay } = asked;
  const { choice, taken, asks } = question;
  const name = (answer: Answer): string =>
    asks === 'could' ? nameOf(question, answer) : placeOf(asked, answer);
  const winner = coordinates(replay.maze.grid, taken);
  const why = (answer: Answer): string => {
    const { whyWrong } = answer;
    const it = name(answer);
    if (!whyWrong) return '';
    switch (whyWrong.kind) {
      case 'number':
        return text.higher(
          it,
          winner,
          words.explainer.values[whyWrong.name] ?? whyWrong.name,
          rounded(whyWrong.value),
          rounded(whyWrong.best),
        );
      case 'rank':
        return text.later[choice.rule === 'newest' || choice.rule === 'oldest' ? choice.rule : 'first'](
          it,
          whyWrong.rank,
          winner,
        );
      case 'fill': {
        const label = fills.get(whyWrong.fill);
        return label ? text.marked(it, label) : text.used(it);
      }
      case 'notBeside':
        return text.notBeside(it, choice.of === 'regions');
      default:
        return text[whyWrong.kind](it);
    }
  };
  if (round.marks[round.index])
    return [
      text.right,
      asks === 'could' || asks === 'wall' || round.given[0].cell === taken ? '' : text.tie(winner),
    ];
  const missed = round.missed.length > 0 ? text.missed(words.explainer.listOf(round.missed.map(name))) : '';
  return [text.wrong, words.sentences([...round.given.map(why).filter(Boolean).slice(0, 2), missed])];
}

const rounded = (value: number): number => Math.round(value * 100) / 100;

import type { Sentence } from '../../../../algorithms/text/types.ts';
import type { Answer } from '../../../../analysis/predict/question.ts';
import { labelsOf } from '../../../text/algorithm-text.ts';
import { whyBehind } from '../../../text/why-behind.ts';
import { coordinates, words } from '../../../text/words.ts';
import { isTouchOnly } from '../../../ui/media.ts';
import { nameOf } from './draw-answers.ts';
import type { Asked, Round } from './round.ts';

export function promptFor({ question, replay }: Asked): Sentence {
  const { asks, choice, pivot } = question;
  const at = pivot === undefined ? '' : coordinates(replay.maze.grid, pivot);
  if (asks === 'could' && at)
    return [
      (choice.isHabit ? words.predict.couldTurn : words.predict.couldFrom)(at),
      words.predict.chooseAll,
    ];
  if (asks === 'could') return [words.predict.could[choice.of ?? 'cells'], words.predict.chooseAll];
  return [
    words.predict.asks[asks](at),
    asks === 'wall' ? '' : words.predict[isTouchOnly.value ? 'tapOne' : 'chooseOne'],
  ];
}

export function placeOf({ replay }: Asked, { cell, from }: Answer): string {
  return [from, cell]
    .flatMap((each) => (each === undefined ? [] : coordinates(replay.maze.grid, each)))
    .join('|');
}

export function feedbackOn(round: Round, asked: Asked): Sentence {
  const { question, replay } = asked;
  const { choice, taken, asks } = question;
  const name = (answer: Answer): string =>
    asks === 'could' ? nameOf(question, answer) : placeOf(asked, answer);
  const winner = coordinates(replay.maze.grid, taken);
  const why = (answer: Answer): string => {
    const { whyWrong } = answer;
    const named = name(answer);
    if (!whyWrong) return '';
    switch (whyWrong.kind) {
      case 'number':
      case 'rank':
        return whyBehind(whyWrong, choice.rule, named, winner);
      case 'fill': {
        const [name] =
          Object.entries(replay.display.legend).findLast(([, swatch]) => swatch === whyWrong.fill) ?? [];
        const label = name && labelsOf(asked.job).legend[name];
        return label ? words.predict.marked(named, label) : words.predict.used(named);
      }
      case 'notBeside':
        return words.predict.notBeside(named, choice.of === 'regions');
      default:
        return words.predict[whyWrong.kind](named);
    }
  };
  if (round.marks[round.index])
    return [
      words.predict.right,
      asks === 'could' || asks === 'wall' || round.given[0].cell === taken ? '' : words.predict.tie(winner),
    ];
  const missed =
    round.missed.length > 0 ? words.predict.missed(words.explainer.listOf(round.missed.map(name))) : '';
  return [
    words.predict.wrong,
    words.sentences([...round.given.map(why).filter(Boolean).slice(0, 2), missed]),
  ];
}

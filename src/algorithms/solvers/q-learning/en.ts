import { cost, number, some } from '../../text/en-numbers.ts';
import { READY } from '../../text/en-phrases.ts';
import type { Facts, TextOf } from '../../text/types.ts';
import type algorithm from './index.ts';

const closing = (s: Facts<'episodes' | 'moves'>): string =>
  `It learned that in ${some(s.episodes, 'episode')}, with ${some(s.moves, 'move')} in all.`;

export default {
  name: 'Q-learning',
  rule: 'Guess the cost to the goal by each way. Mostly take the lowest, and correct it by what lies one move on.',
  about: 'It learns the cheapest route with no map, by walking the maze over and over.',
  opening: [READY, 'An agent will walk to the goal again and again, and learn from each move.'],
  closing,
  code: {
    begin: 'guess Q = 0 for every way',
    episode: [
      'each episode: stand at the start',
      (s) => [
        `Episode ${number(s.episodes)} begins.`,
        s.episodes === 1
          ? 'Every guess is 0, so each untried way looks best.'
          : `It now guesses that the goal is ${cost(s.value)} from the start.`,
      ],
    ],
    loop: '  until the goal:',
    move: [
      '    take the lowest Q, or explore',
      (s) => [
        `${s.guessBefore > s.valueBefore + 1e-9 ? 'Explored' : 'Took the lowest guess,'} ${s.way} to ${s.at}.`,
        `The move costs ${cost(s.moveCost)} and the value there is ${cost(s.value)}, so at the rate ${s.dials.rate} its Q goes from ${cost(s.guessBefore)} to ${cost(s.guess)}.`,
      ],
    ],
    learn: '    Q += rate × (cost + next − Q)',
    finish: [
      'when Q is right: follow the best ways',
      (s) => ['The best moves lead to the goal.', closing(s)],
    ],
  },
  counters: { episodes: (n) => (n === 1 ? 'episode' : 'episodes') },
  legend: { value: 'Value, low to high', bestMove: 'Best move' },
  timeline: { episodes: 'episodes' },
} satisfies TextOf<typeof algorithm>;

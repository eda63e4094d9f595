import { number } from '../../../algorithms/text/en-numbers.ts';
import { engineMessages } from '../../../messages/en-engine.ts';
import type { PhaseName } from '../../../timeline/clock/phases.ts';
import { stepWords } from './steps.ts';

/** The words that a player needs, which are all that a figure carries. It fetches those of its algorithms. */
export const playerWords = {
  locale: 'en',
  messages: engineMessages,
  explainer: stepWords,
  sentences: (all: readonly string[]) => all.filter(Boolean).join(' '),
  number,
  thisStep: 'This step',
  spaceKey: 'Space',
  ends: { entrance: 'Start', exit: 'Goal' },
  floor: (floor: number) => `Floor ${floor}`,

  figure: {
    name: (algorithms: readonly string[]) =>
      algorithms.length > 0 ? `Maze: ${algorithms.join(', then ')}` : 'Maze',
    ownAlgorithm: 'The author’s algorithm',
  },

  timeline: 'Timeline',
  steeredAt: (step: number) => `Your choice at step ${step}`,
  phases: { generate: 'Generate', solve: 'Solve', race: 'Race', run: 'Lines' },
  play: 'Play',
  pause: 'Pause',
  reverse: 'Reverse',
  stepBack: 'Step back',
  stepForward: 'Step forward',
  toStart: 'Jump to the start',
  toEnd: 'Jump to the end',
  computing: (phase: PhaseName, percent: number) =>
    `Computing the ${{ generate: 'maze', solve: 'solution', race: 'race', run: 'run' }[phase]}… ${percent}%`,
  cannotGenerate: 'No maze with these settings.',
  cannotSolve: 'This solver cannot run here.',
  stoppedEarly: 'The run stops here.',
};

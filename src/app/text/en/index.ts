import type { GeneratorId, SolverId } from '../../../algorithms/catalogue.ts';
import { number } from '../../../algorithms/text/en-numbers.ts';
import { type AlgorithmText, textsByFolder } from '../../../algorithms/text/types.ts';
import { english as messages } from '../../../messages/en.ts';
import type { PhaseName } from '../../../timeline/clock/phases.ts';
import { explainer } from './explainer.ts';
import { files } from './files.ts';
import { panel } from './panel.ts';
import { refusals } from './refusals.ts';

export const english = {
  locale: 'en',
  messages: { ...messages, ...refusals },
  generators: textsByFolder<GeneratorId>(
    import.meta.glob<AlgorithmText>('../../../algorithms/generators/*/en.ts', {
      eager: true,
      import: 'default',
    }),
  ),
  solvers: textsByFolder<SolverId>(
    import.meta.glob<AlgorithmText>('../../../algorithms/solvers/*/en.ts', {
      eager: true,
      import: 'default',
    }),
  ),
  explainer,
  panel,
  files,
  loadRest: async () => (await import('./rest.ts')).rest,
  sentences: (all: readonly string[]) => all.filter(Boolean).join(' '),
  number,

  maze: 'The maze. Press ? for its keys.',
  settings: 'Settings',
  closeSettings: 'Close the settings',
  menu: 'File',
  keys: 'Keys',
  licenses: 'Licenses of Mazescope and the software that it includes',
  thisStep: 'This step',
  cancel: 'Cancel',
  spaceKey: 'Space',
  modes: { watch: 'Watch', edit: 'Edit', play: 'Play', compare: 'Compare', code: 'Code', mouse: 'Mouse' },
  modesLabel: 'Modes',
  settingsLabel: 'Settings and explanation',
  ends: { entrance: 'Start', exit: 'Exit' },
  predictSwitch: 'Predict',
  aboutPredict: 'Stop before ten choices, and ask for each',
  lessonsButton: 'Lessons',
  invitation: 'New here? Take the first minute',
  lessonProgram: {
    name: 'From a lesson',
    restore: 'Restore the original',
    kept: 'What you typed in the lesson is among your programs in Code.',
    open: 'Open it',
  },
  present: 'Present',
  stopPresenting: 'Stop presenting',
  watchSolver: 'Watch the solver',
  runAsProgram: 'Run it in Code',
  notLoaded: 'Part of the page could not be loaded. Check the connection and reload.',
  close: 'Close',
  dismiss: 'Dismiss',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Fit the maze',

  timeline: 'Timeline',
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
  withoutWeave: 'Turn Weave off',
  withoutDifficulty: 'Take any difficulty',
  useBestHeuristic: 'Use the best heuristic',
  switchTo: (name: string) => `Use ${name}`,
};

/** The words of the first screen. Every language has all of them, so a missing translation is a type error. */
export type FirstWords = typeof english;

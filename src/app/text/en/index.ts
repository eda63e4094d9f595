import type { GeneratorId, SolverId } from '../../../algorithms/catalogue.ts';
import { type AlgorithmText, byFolder } from '../../../algorithms/text/types.ts';
import { fileMessages } from '../../../messages/en-files.ts';
import { pageMessages } from '../../../messages/en-page.ts';

import { explainer } from './explainer.ts';
import { files } from './files.ts';
import { panel } from './panel.ts';
import { playerWords } from './player.ts';
import { refusals } from './refusals.ts';

export const english = {
  ...playerWords,
  // The messages of importers, exports, Lessons and Mouse load later, in rest.ts, to keep the first script small.
  messages: { ...playerWords.messages, ...pageMessages, ...fileMessages, ...refusals },
  // The first script has the words of the default algorithms alone.
  generators: byFolder<GeneratorId>(
    import.meta.glob<AlgorithmText>('../../../algorithms/*/region-merge/en.ts', {
      eager: true,
      import: 'default',
    }),
  ),
  solvers: byFolder<SolverId>(
    import.meta.glob<AlgorithmText>('../../../algorithms/*/crossroads/en.ts', {
      eager: true,
      import: 'default',
    }),
  ),
  loadAlgorithms: async (): Promise<object> => ({ ...(await import('./algorithms.ts')) }),
  explainer,
  panel,
  files,
  loadRest: async () => (await import('./rest.ts')).rest,

  maze: 'The maze. Press ? for its keys.',
  settings: 'Settings',
  closeSettings: 'Close the settings',
  menu: 'File',
  keys: 'Keys',
  licenses: 'Licenses of Mazescope and the software that it includes',
  cancel: 'Cancel',
  modes: {
    watch: 'Watch',
    edit: 'Edit',
    play: 'Play',
    compare: 'Compare',
    code: 'Code',
    mouse: 'Mouse',
    route: 'Route',
  },
  modesLabel: 'Modes',
  settingsLabel: 'Settings and explanation',
  predictSwitch: 'Predict',
  aboutPredict: 'Stop before ten choices, and ask for each',
  licensesItem: 'Licenses',
  galleryButton: 'Gallery',
  offers: { another: 'Another', walk: 'Walk it yourself', share: 'Share' },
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
  fold: 'Fold',
  unfold: 'Unfold',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Fit the maze',

  withoutWeave: 'Turn Weave off',
  withoutDifficulty: 'Take any difficulty',
  useBestHeuristic: 'Use the best heuristic',
  switchTo: (name: string) => `Use ${name}`,
};

/** The words of the first screen. Every language has all of them, so a missing translation is a type error. */
export type FirstWords = typeof english;

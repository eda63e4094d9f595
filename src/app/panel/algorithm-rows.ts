import { effect } from '@preact/signals';
import {
  type DialName,
  GENERATOR_DIALS,
  GENERATOR_IDS,
  type GeneratorId,
  SOLVER_DIALS,
  SOLVER_IDS,
  type SolverId,
} from '../../algorithms/catalogue.ts';
import type { Recorder } from '../../timeline/recorder.ts';
import type { MazeDocument } from '../document/document.ts';
import { Miniature } from '../miniatures/miniature.ts';
import { words } from '../text/words.ts';
import { el } from '../ui/dom.ts';
import { pickAlgorithm, sampleOf } from './algorithm-picker.tsx';
import { isFollowed, isGeneratorRace, labelOf, refusalOf } from './availability.ts';
import { addDial } from './dial-rows.ts';
import type { Folder } from './folder.ts';
import { settingControl } from './setting-controls.ts';

/** Adds the generator and the solver, each as a card with its own dials beneath it. */
export function addAlgorithmRows(folder: Folder, doc: MazeDocument, recorder: Recorder): void {
  const text = words.panel;
  const addDials = (dials: object): void => {
    for (const name of Object.keys(dials) as DialName[])
      addDial(folder, doc, name, {
        when: () => isFollowed(doc, name),
        get: () => doc.settings[name],
        set: (value, gesture) => doc.change({ [name]: value }, gesture),
      });
  };
  const generatorRow = folder.list<GeneratorId | 'own'>(
    {
      label: text.labels.generator,
      when: () => !isGeneratorRace(doc),
      get: () => (doc.own ? 'own' : doc.settings.generator),
      set: (generator) => generator !== 'own' && doc.change({ generator }),
    },
    () => [
      ...(doc.own ? [['own', text.ownMaze] as const] : []),
      ...GENERATOR_IDS.map((id) => [id, labelOf(doc, id)] as const),
    ],
  );
  makeCard(generatorRow, 'generator', doc, recorder);
  folder.note(() => (doc.own ? undefined : refusalOf(doc, doc.settings.generator)));
  folder.note(() => doc.own && text.replacesOwn).classList.add('is-remark');
  addDials(GENERATOR_DIALS);

  const solverRow = folder.list<SolverId>(
    settingControl(doc, 'solver', () => doc.settings.mode === 'watch'),
    () => SOLVER_IDS.map((id) => [id, labelOf(doc, id)]),
  );
  makeCard(solverRow, 'solver', doc, recorder);
  folder.note(() => refusalOf(doc, doc.settings.solver));
  addDials(SOLVER_DIALS);
}

/** Gives a list's row a miniature, and opens the picker in place of the browser's bare list of names. */
function makeCard(
  row: HTMLElement,
  kind: 'generator' | 'solver',
  doc: MazeDocument,
  recorder: Recorder,
): void {
  const box = el('div', { className: 'miniature', ariaHidden: 'true' });
  box.append(
    new Miniature(recorder, () => sampleOf(doc.settings[kind], doc.settings, { width: 9, height: 6 })).stage
      .element,
  );
  effect(() => {
    box.hidden = kind === 'generator' && doc.own !== undefined;
  });
  row.classList.add('algorithm-card');
  row.append(box);
  const open = (event: Event): void => {
    event.preventDefault();
    row.querySelector('select')?.focus();
    pickAlgorithm(kind, doc, recorder);
  };
  row.addEventListener('mousedown', (event) => event.preventDefault());
  row.addEventListener('click', open);
  row.addEventListener('keydown', (event) => [' ', 'Enter'].includes(event.key) && open(event));
}

import { batch } from '@preact/signals';
import {
  type AlgorithmId,
  DIAL_NAMES,
  GENERATOR_IDS,
  hasDial,
  SOLVER_IDS,
} from '../../../algorithms/catalogue.ts';
import type { Runner } from '../../../analysis/runners.ts';
import type { MazeDocument } from '../../document/document.ts';
import {
  MOST_RUNNERS,
  PRESET_NAMES,
  PRESETS,
  type PresetName,
  presetMatching,
  racesGenerators,
  runnersOf,
  spellRace,
} from '../../document/races.ts';
import { hasOwnDials, labelOf } from '../../panel/availability.ts';
import { addDial } from '../../panel/dial-rows.ts';
import type { Folder } from '../../panel/folder.ts';
import { words } from '../../text/words.ts';
import type { Parts } from '../mode.ts';

export function fillRaceFolder(folder: Folder, doc: MazeDocument, racer: Parts['racer']): void {
  const text = words.compare;
  const preset = (): PresetName | undefined => (doc.own ? undefined : presetMatching(doc.settings));
  folder.list<PresetName | 'own'>(
    {
      label: text.ready,
      get: () => preset() ?? 'own',
      set: (name) =>
        batch(() => {
          doc.chooseRace(name === 'own' ? { compare: doc.settings.compare } : PRESETS[name]);
          doc.setBookmark('compare', {});
        }),
    },
    () => [['own', text.ownRace], ...PRESET_NAMES.map((name) => [name, text.presets[name][0]] as const)],
  );
  folder.list<'solvers' | 'generators'>(
    {
      label: text.between,
      get: () => (racesGenerators(doc.settings) ? 'generators' : 'solvers'),
      set: (kind) =>
        doc.chooseRace({ compare: kind === 'solvers' ? '' : 'region-merge,backtracker,prim,wilson' }),
    },
    () => [
      ['solvers', text.solvers],
      ['generators', text.generators],
    ],
  );

  folder.toggle({
    label: text.yourProgram,
    when: () => racer.value?.generates === racesGenerators(doc.settings),
    get: () => true,
    set() {
      racer.value = undefined;
      doc.change({ racer: '' });
    },
  });
  for (let slot = 0; slot < MOST_RUNNERS; slot++) {
    const count = (): number => runnersOf(doc.settings).length;
    folder.list<AlgorithmId | 'none'>(
      {
        label: text.runnerNumber(slot + 1),
        when: () => slot <= count(),
        get: () => runnersOf(doc.settings)[slot]?.id ?? 'none',
        set: (id) =>
          doc.change({
            compare: spellRace(
              runnersOf(doc.settings).toSpliced(slot, 1, ...(id === 'none' ? [] : [{ id, dials: {} }])),
            ),
          }),
      },
      () => [
        ...(racesGenerators(doc.settings) ? GENERATOR_IDS : SOLVER_IDS).map(
          (id) => [id, labelOf(doc, id)] as const,
        ),
        ...(count() > 2 || slot >= count() ? [['none', text.nobody] as const] : []),
      ],
    );
    addOwnDials(folder, doc, slot);
  }
}

/** The dials of one runner, so that an algorithm can race itself. */
function addOwnDials(folder: Folder, doc: MazeDocument, slot: number): void {
  const runners = (): Runner[] => runnersOf(doc.settings);
  for (const name of DIAL_NAMES) {
    const row = addDial(folder, doc, name, {
      owner: words.compare.runnerNumber(slot + 1),
      when: () =>
        slot < runners().length &&
        hasDial(runners()[slot].id, name) &&
        hasOwnDials(runners()[slot], runners()),
      get: () => runners()[slot]?.dials[name] ?? doc.settings[name],
      set(value, gesture) {
        const { id, dials } = runners()[slot];
        doc.change(
          { compare: spellRace(runners().with(slot, { id, dials: { ...dials, [name]: value } })) },
          gesture,
        );
      },
    });
    row.classList.add('is-indented');
  }
}

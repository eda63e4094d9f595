import { GENERATOR_IDS, SOLVER_IDS } from '../../../algorithms/catalogue.ts';
import type { RunnerId } from '../../../analysis/survey.ts';
import { PRESET_NAMES, PRESETS, type PresetName, presetMatching } from '../../document/races.ts';
import { labelOf } from '../../panel/availability.ts';
import type { Folder } from '../../panel/folder.ts';
import { words } from '../../text/words.ts';
import type { Context } from '../mode.ts';
import { MOST_RUNNERS, racesGenerators, runnersOf } from './runners.ts';

export function fillRaceFolder(folder: Folder, context: Context): void {
  const { store, source } = context;
  const text = words.compare;
  const preset = (): PresetName | undefined => presetMatching(store.settings, source.own !== undefined);
  folder.list<PresetName | 'own'>(
    {
      label: text.ready,
      get: () => preset() ?? 'own',
      set(name) {
        if (name === 'own') return;
        context.generate(context.loan.takePreset(store.settings, PRESETS[name], source.own));
        context.replay();
      },
    },
    () => [
      ...(preset() ? [] : [['own', text.ownRace] as const]),
      ...PRESET_NAMES.map((name) => [name, text.presets[name][0]] as const),
    ],
  );
  folder.list<'solvers' | 'generators'>(
    {
      label: text.between,
      get: () => (racesGenerators(store.settings) ? 'generators' : 'solvers'),
      set: (kind) =>
        store.update({
          compare: kind === 'solvers' ? PRESETS.loops.compare : 'region-merge,backtracker,prim,wilson',
        }),
    },
    () => [
      ['solvers', text.solvers],
      ['generators', text.generators],
    ],
  );

  for (let slot = 0; slot < MOST_RUNNERS; slot++) {
    const count = (): number => runnersOf(store.settings).length;
    folder.list<RunnerId | 'none'>(
      {
        label: text.runnerNumber(slot + 1),
        when: () => slot <= count(),
        get: () => runnersOf(store.settings)[slot] ?? 'none',
        set: (id) =>
          store.update({
            compare: runnersOf(store.settings)
              .toSpliced(slot, 1, ...(id === 'none' ? [] : [id]))
              .join(),
          }),
      },
      () => [
        ...(racesGenerators(store.settings) ? GENERATOR_IDS : SOLVER_IDS).map(
          (id) => [id, labelOf(context, id)] as const,
        ),
        ...(count() > 2 || slot >= count() ? [['none', text.nobody] as const] : []),
      ],
    );
  }
}

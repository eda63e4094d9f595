import { GENERATOR_IDS, type GeneratorId, SOLVER_IDS, type SolverId } from '../../algorithms/catalogue.ts';
import type { AlgorithmText } from '../../algorithms/text/types.ts';
import { STEPS_PER_SECOND } from '../../views/playback-options.ts';
import type { MazeDocument } from '../document/document.ts';
import { SETTINGS } from '../document/settings.ts';
import { wordsOf } from '../text/algorithm-text.ts';
import { words } from '../text/words.ts';
import { isGeneratorRace, labelOf, refusalOf } from './availability.ts';
import { useSize } from './choose-outline.ts';
import type { Folder } from './folder.ts';
import { speedScale } from './scales.ts';
import { addSizes, settingControl } from './setting-controls.ts';

export function addMainRows(folder: Folder, doc: MazeDocument, tell: (news: string) => void): void {
  const text = words.panel;
  const introduce = ({ name, about }: AlgorithmText): void => tell(text.introduce(name, about));
  folder.list<GeneratorId | 'own'>(
    {
      label: text.labels.generator,
      when: () => !isGeneratorRace(doc),
      get: () => (doc.own ? 'own' : doc.settings.generator),
      set(generator) {
        if (generator === 'own') return;
        doc.change({ generator });
        introduce(wordsOf(generator, doc.settings));
      },
    },
    () => [
      ...(doc.own ? [['own', text.ownMaze] as const] : []),
      ...GENERATOR_IDS.map((id) => [id, labelOf(doc, id)] as const),
    ],
  );
  folder.note(() => (doc.own ? undefined : refusalOf(doc, doc.settings.generator)));
  folder.note(() => doc.own && text.replacesOwn).classList.add('is-remark');
  folder.list<SolverId>(
    {
      ...settingControl(doc, 'solver', () => doc.settings.mode === 'watch'),
      set(solver) {
        doc.change({ solver });
        introduce(wordsOf(solver, doc.settings));
      },
    },
    () => SOLVER_IDS.map((id) => [id, labelOf(doc, id)]),
  );
  folder.note(() => refusalOf(doc, doc.settings.solver));
  addSizes(folder, doc, (side, size, gesture) => {
    if (!doc.own) return useSize(doc, side, size, gesture);
    const { shape, width, height } = doc.own;
    doc.change({ shape, width: Math.min(width, SETTINGS.width.max), height, [side]: size }, gesture);
  });
  addSpeed(folder, doc);
  folder.button(text.newMaze, () => doc.newMaze());
}

/** The slider's first stop, 0, is the automatic speed. */
export function addSpeed(folder: Folder, doc: MazeDocument): void {
  const { auto, perSecond } = words.panel;
  const speed = settingControl(doc, 'speed', () => doc.settings.mode !== 'play');
  folder.slider(
    {
      ...speed,
      get: () => (doc.settings.speed === 'auto' ? 0 : doc.settings.speed),
      set(given) {
        const typed = String(given).replace(/\/.*/, '').trim().toLowerCase();
        speed.set(given === 0 || ['', auto.toLowerCase()].includes(typed) ? 'auto' : typed);
      },
    },
    speedScale(STEPS_PER_SECOND.min, STEPS_PER_SECOND.max),
    (value) => (value === 0 ? auto : value < 100_000 ? perSecond(value) : String(value)),
  );
}

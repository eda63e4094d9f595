import {
  type AlgorithmId,
  DIALS,
  GENERATOR_IDS,
  SOLVER_DIALS,
  SOLVER_IDS,
} from '../../algorithms/catalogue.ts';
import { pickOptions } from '../../algorithms/common/options.ts';
import { isGenerator } from '../../analysis/race.ts';
import type { Size } from '../../maze/grids/grid.ts';
import type { Recorder } from '../../timeline/recorder.ts';
import type { MazeDocument } from '../document/document.ts';
import { DEFAULTS, type Settings } from '../document/settings.ts';
import { Card } from '../miniatures/card.tsx';
import type { Subject } from '../miniatures/miniature.ts';
import { wordsOf } from '../text/algorithm-text.ts';
import { words } from '../text/words.ts';
import { openDialog } from '../ui/dialog.tsx';
import { refusalOf } from './availability.ts';

/**
 * An algorithm at work on a small plain maze, with the user's dials and colors. All solvers get the same maze, which has
 * loops so that they differ, except for the one that needs blocks.
 */
export function sampleOf(id: AlgorithmId, chosen: Settings, size: Size): Subject {
  const { look, palette } = chosen;
  const settings = { ...DEFAULTS, ...size, look, palette, seed: 'sample' };
  // The user's heuristic may not suit the sample's maze.
  const dials = { ...pickOptions(DIALS, chosen), heuristic: DEFAULTS.heuristic };
  if (isGenerator(id)) return { settings: { ...settings, ...dials, generator: id }, phase: 'generate' };
  const maze = id === 'jump-point' ? ({ generator: 'caves', diagonal: true } as const) : { loops: 0.4 };
  return {
    settings: { ...settings, ...pickOptions(SOLVER_DIALS, dials), ...maze, solver: id, flood: false },
    phase: 'solve',
  };
}

/** Finished mazes look much alike, and half-made ones show how each generator works. */
const HALF_MADE = { phase: 'generate', fraction: 0.6 };

/** Opens a dialog in which the generator or the solver is chosen by its picture. */
export function pickAlgorithm(kind: 'generator' | 'solver', doc: MazeDocument, recorder: Recorder): void {
  const { settings, own } = doc;
  const cards = (kind === 'generator' ? GENERATOR_IDS : SOLVER_IDS).map((id) => {
    const { name, rule } = wordsOf(id, settings);
    return (
      <Card
        recorder={recorder}
        subject={{
          ...sampleOf(id, settings, { width: 24, height: 16 }),
          restsAt: kind === 'generator' ? HALF_MADE : 'end',
        }}
        title={name}
        line={rule}
        warning={refusalOf(doc, id)}
        isCurrent={id === settings[kind] && !(own && kind === 'generator')}
        onClick={() => [dialog.close(), doc.change({ [kind]: id })]}
      />
    );
  });
  const dialog = openDialog(
    words.panel.choose[kind],
    () => <div class="gallery is-picker">{cards}</div>,
    'is-gallery',
  );
}

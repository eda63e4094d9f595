import { CompareMode } from './compare/compare-mode.ts';
import { EditMode } from './edit/edit-mode.ts';
import type { Context, Mode } from './mode.ts';
import { fillDrawingFolder } from './panel/drawing-folder.ts';
import type { Panel } from './panel/panel.ts';
import { fillRaceFolder } from './panel/race-folder.ts';
import { PlayMode } from './play/play-mode.ts';
import type { ModeName } from './settings.ts';
import { words } from './text/words.ts';

/** Every mode but Watch, with its part of the panel. This file is loaded apart, so that they never delay the first frame. */
export function createOtherModes(context: Context, panel: Panel): Record<Exclude<ModeName, 'watch'>, Mode> {
  const edit = new EditMode(context);
  fillDrawingFolder(
    panel.addFolderOnTop(words.edit.drawing, () => edit.editor.maze !== undefined),
    context,
    edit,
  );
  fillRaceFolder(
    panel.addFolderOnTop(words.phases.race, () => context.store.settings.mode === 'compare'),
    context,
  );
  return { edit, play: new PlayMode(context), compare: new CompareMode(context) };
}

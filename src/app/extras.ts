import { unpackMaze } from '../formats/packed.ts';
import { CompareMode } from './compare/compare-mode.ts';
import { EditMode } from './edit/edit-mode.ts';
import { FileActions } from './files/file-actions.ts';
import { Opener } from './files/opener.ts';
import { packed } from './files/packing.ts';
import { showHelp } from './help-dialog.ts';
import type { Context, Mode } from './mode.ts';
import { fillDrawingFolder } from './panel/drawing-folder.ts';
import type { Panel } from './panel/panel.ts';
import { fillRaceFolder } from './panel/race-folder.ts';
import { PlayMode } from './play/play-mode.ts';
import type { ModeName } from './settings.ts';
import { words } from './text/words.ts';

export interface Extras {
  readonly modes: Record<Exclude<ModeName, 'watch'>, Mode>;
  readonly files: FileActions;
  readonly opener: Opener;
  readonly packMaze: typeof packed;
  readonly unpackMaze: typeof unpackMaze;
  showHelp(): void;
}

/** All that the first picture does not need. This file is loaded apart, so that none of it delays that picture. */
export function createExtras(context: Context, panel: Panel): Extras {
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
  return {
    modes: { edit, play: new PlayMode(context), compare: new CompareMode(context) },
    files: new FileActions(context),
    opener: new Opener(context, panel),
    packMaze: packed,
    unpackMaze,
    showHelp: () => showHelp(context.store.settings.mode),
  };
}

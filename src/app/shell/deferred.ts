import { unpackMaze } from '../../formats/json/packed.ts';
import { packed } from '../document/own-maze.ts';
import type { ModeName } from '../document/settings.ts';
import { FileActions } from '../files/file-actions.ts';
import { Opener } from '../files/opener.ts';
import { CompareMode } from '../modes/compare/compare-mode.ts';
import { fillRaceFolder } from '../modes/compare/race-folder.ts';
import { fillDrawingFolder } from '../modes/edit/drawing-folder.ts';
import { EditMode } from '../modes/edit/edit-mode.ts';
import type { Context, Mode } from '../modes/mode.ts';
import { PlayMode } from '../modes/play/play-mode.ts';
import type { Panel } from '../panel/panel.ts';
import { words } from '../text/words.ts';
import { showHelp } from './help-dialog.ts';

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

import type { Recorder } from '../../timeline/recorder.ts';
import type { Autosave } from '../document/autosave.ts';
import type { MazeDocument } from '../document/document.ts';
import type { Bookmark } from '../document/state.ts';
import { FileActions } from '../files/file-actions.ts';
import { Opener } from '../files/opener.ts';
import { CompareMode } from '../modes/compare/compare-mode.ts';
import { EditMode } from '../modes/edit/edit-mode.ts';
import { PlayMode } from '../modes/play/play-mode.ts';
import type { Panel } from '../panel/panel.ts';
import type { CurrentMaze } from '../playback/current-maze.ts';
import type { Stage } from '../stage/stage.ts';
import type { Toasts } from '../ui/toasts.ts';
import { showHelp } from './help-dialog.ts';

interface Parts {
  readonly doc: MazeDocument;
  readonly current: CurrentMaze;
  readonly recorder: Recorder;
  readonly autosave: Autosave;
  readonly stage: Stage;
  readonly panel: Panel;
  readonly toasts: Toasts;
  currentStep(): Bookmark['step'];
}

/** All that the first picture does not need. This file is loaded apart, so that none of it delays that picture. */
export class Deferred {
  readonly modes: { edit: EditMode; play: PlayMode; compare: CompareMode };
  readonly files: FileActions;
  readonly opener: Opener;
  readonly showHelp: () => void;

  constructor({ doc, current, recorder, autosave, stage, panel, toasts, currentStep }: Parts) {
    this.modes = {
      edit: new EditMode({ doc, current, stage, panel, toasts }),
      play: new PlayMode({ doc, current, stage, toasts }),
      compare: new CompareMode({ doc, current, recorder, stage, panel, toasts }),
    };
    this.files = new FileActions({ doc, current, recorder, autosave, stage, toasts, currentStep });
    this.opener = new Opener({ doc, autosave, panel, toasts });
    this.showHelp = () => showHelp(doc.settings.mode);
  }
}

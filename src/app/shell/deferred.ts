import { signal } from '@preact/signals-core';
import type { Recorder } from '../../timeline/recorder.ts';
import type { Autosave } from '../document/autosave.ts';
import type { MazeDocument } from '../document/document.ts';
import type { ModeName } from '../document/settings.ts';
import type { Bookmark } from '../document/state.ts';
import { FileActions } from '../files/file-actions.ts';
import { Opener } from '../files/opener.ts';
import type { CodeMode } from '../modes/code/code-mode.ts';
import { CompareMode } from '../modes/compare/compare-mode.ts';
import { EditMode } from '../modes/edit/edit-mode.ts';
import type { Mode } from '../modes/mode.ts';
import { PlayMode } from '../modes/play/play-mode.ts';
import type { Panel } from '../panel/panel.ts';
import type { CurrentMaze } from '../playback/current-maze.ts';
import type { Stage } from '../stage/stage.ts';
import { whileBusy } from '../ui/busy.ts';
import type { Incoming } from '../ui/incoming.ts';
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
  private readonly modes: { edit: EditMode; play: PlayMode; compare: CompareMode };
  readonly files: FileActions;
  private readonly opener: Opener;
  private readonly code = signal<CodeMode | undefined>(undefined);
  readonly showHelp: () => void;

  constructor(private readonly parts: Parts) {
    const { doc, current, recorder, autosave, stage, panel, toasts, currentStep } = parts;
    this.modes = {
      edit: new EditMode({ doc, current, stage, panel, toasts }),
      play: new PlayMode({ doc, current, stage, toasts }),
      compare: new CompareMode({ doc, current, recorder, stage, panel, toasts }),
    };
    this.files = new FileActions({ doc, current, recorder, autosave, stage, toasts, currentStep });
    this.opener = new Opener({
      doc,
      autosave,
      panel,
      toasts,
      runInCode: (files) => void this.giveToCode(files),
    });
    this.showHelp = () => showHelp(doc.settings.mode);
  }

  /** Undefined while its script is on the way. */
  modeNamed(name: Exclude<ModeName, 'watch'>): Mode | undefined {
    if (name === 'code' && !this.code.value) void this.loadCode();
    return name === 'code' ? this.code.value : this.modes[name];
  }

  /** In Code, programs and what goes with them are Code's. All else is opened as a maze. */
  async receive(contents: readonly Incoming[]): Promise<void> {
    const isTaken = this.parts.doc.settings.mode === 'code' && (await this.giveToCode(contents));
    if (!isTaken) await this.opener.receive(contents);
  }

  private async giveToCode(contents: readonly Incoming[]): Promise<boolean> {
    const code = await this.loadCode();
    this.parts.doc.change({ mode: 'code' });
    return code.receive(contents);
  }

  /** The editor is larger than all the other modes together. */
  private async loadCode(): Promise<CodeMode> {
    const { CodeMode } = await whileBusy(import('../modes/code/code-mode.ts'));
    this.code.value ??= new CodeMode(this.parts);
    return this.code.value;
  }
}

import type { Recorder } from '../../timeline/recorder.ts';
import type { Autosave } from '../document/autosave.ts';
import type { MazeDocument } from '../document/document.ts';
import type { ModeName } from '../document/settings.ts';
import { FileActions } from '../files/file-actions.tsx';
import { Opener } from '../files/opener.ts';
import { CompareMode } from '../modes/compare/compare-mode.tsx';
import type { CurrentMaze } from '../modes/current-maze.ts';
import { EditMode } from '../modes/edit/edit-mode.tsx';
import type { Mode } from '../modes/mode.ts';
import { PlayMode } from '../modes/play/play-mode.tsx';
import type { Panel } from '../panel/panel.ts';
import type { Stage } from '../stage/stage.ts';
import type { Incoming } from '../ui/incoming.ts';
import { Lazy } from '../ui/lazy.ts';
import type { Toasts } from '../ui/toasts.tsx';
import { showHelp } from './help-dialog.tsx';

interface Parts {
  readonly doc: MazeDocument;
  readonly current: CurrentMaze;
  readonly recorder: Recorder;
  readonly autosave: Autosave;
  readonly stage: Stage;
  readonly panel: Panel;
  readonly toasts: Toasts;
  /** Where a lesson's words go. */
  readonly lessonBox: HTMLElement;
  showing(): Mode | undefined;
}

/** All that the first picture does not need. This file is loaded apart, so that none of it delays that picture. */
export class Deferred {
  private readonly modes: { edit: EditMode; play: PlayMode; compare: CompareMode };
  readonly files: FileActions;
  private readonly opener: Opener;
  /** The editor is larger than all the other modes together, and the others are for few visits. */
  readonly late = {
    code: new Lazy(async () => new (await import('../modes/code/code-mode.tsx')).CodeMode(this.parts)),
    mouse: new Lazy(async () => new (await import('../modes/mouse/mouse-mode.tsx')).MouseMode(this.parts)),
    lessons: new Lazy(async () => new (await import('../lessons/lessons.tsx')).Lessons(this.parts)),
  };
  readonly showHelp: () => void;

  constructor(private readonly parts: Parts) {
    const { doc, current, recorder, autosave, stage, panel, toasts, showing } = parts;
    this.modes = {
      edit: new EditMode({ doc, current, stage, panel, toasts }),
      play: new PlayMode({ doc, current, stage, toasts }),
      compare: new CompareMode({ doc, current, recorder, stage, panel, toasts }),
    };
    this.files = new FileActions({ doc, current, recorder, autosave, stage, toasts, showing });
    this.opener = new Opener({
      doc,
      autosave,
      panel,
      toasts,
      runInCode: (files) => void this.giveToCode(files),
      openLesson: async (text) => (await this.late.lessons.load()).open(text),
      openRun: async (text) => (await this.late.mouse.load()).open(text),
    });
    this.showHelp = () => showHelp(doc.settings.mode);
  }

  /** Undefined while its script is on the way. */
  modeNamed(name: Exclude<ModeName, 'watch'>): Mode | undefined {
    return name === 'code' || name === 'mouse' ? this.late[name].value : this.modes[name];
  }

  /** In Code, programs and what goes with them are Code's. All else is opened as a maze. */
  async receive(contents: readonly Incoming[]): Promise<void> {
    const { doc } = this.parts;
    const isTaken = doc.settings.mode === 'code' && !doc.isVisiting && (await this.giveToCode(contents));
    if (!isTaken) await this.opener.receive(contents);
  }

  private async giveToCode(contents: readonly Incoming[]): Promise<boolean> {
    const code = await this.late.code.load();
    this.parts.doc.leaveLesson();
    this.parts.doc.change({ mode: 'code' });
    return code.receive(contents);
  }
}

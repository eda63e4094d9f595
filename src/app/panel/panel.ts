import { Pane } from 'tweakpane';
import type { Recorder } from '../../timeline/recorder.ts';
import type { MazeDocument } from '../document/document.ts';
import { words } from '../text/words.ts';
import { addAlgorithmRows } from './algorithm-rows.ts';
import { addAppearance } from './appearance.ts';
import { FIELD_PLUGIN } from './field-plugin.ts';
import { Folder } from './folder.ts';
import { addMainRows, addSpeed } from './main-rows.ts';
import { fillMoreFolder } from './more-folder.ts';
import { addReadout, type Outcomes } from './readout.tsx';

/** The Tweakpane controls: the maze's size, its algorithms and their dials, and the rest in closed folders. Every change applies at once. */
export class Panel {
  private readonly root: Folder;

  constructor(
    container: HTMLElement,
    doc: MazeDocument,
    recorder: Recorder,
    outcomes: Outcomes,
    ownMaze: () => 'fixed' | 'random' | undefined,
  ) {
    const pane = new Pane({ container });
    pane.registerPlugin(FIELD_PLUGIN);
    this.root = new Folder(pane);
    const isEditing = (): boolean => doc.settings.mode === 'edit';
    const bringsMaze = (): boolean => doc.settings.mode === 'mouse' || ownMaze() !== undefined;
    const hasMain = (): boolean => !isEditing() && !bringsMaze();
    const main = this.root.folder({ title: words.panel.maze }, hasMain, 'is-main');
    addMainRows(main, doc);
    const more = main.folder({ title: words.panel.more, expanded: false }, undefined, 'is-more');
    fillMoreFolder(more, doc);
    addAlgorithmRows(main, doc, recorder);
    const bare = this.root.folder({ title: words.panel.labels.speed }, bringsMaze, 'is-bare');
    addSpeed(bare, doc);
    bare.button(
      words.panel.newMaze,
      () => doc.newMaze(),
      () => ownMaze() === 'random',
    );
    addAppearance(this.root, doc);
    addReadout(container, outcomes);
  }

  addFolderOnTop(title: string, when: () => boolean): Folder {
    return this.root.folder({ title, index: 0 }, when);
  }
}

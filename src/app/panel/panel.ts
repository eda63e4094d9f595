import { Pane } from 'tweakpane';
import type { MazeDocument } from '../document/document.ts';
import { type ModeName, SETTINGS } from '../document/settings.ts';
import { words } from '../text/words.ts';
import { el } from '../ui/dom.ts';
import { FIELD_PLUGIN } from './field-plugin.ts';
import { Folder } from './folder.ts';
import { addLanguageChoice } from './language-choice.ts';
import { fillMazeFolder } from './maze-folder.ts';
import { fillPlaybackFolder } from './playback-folder.ts';
import { linearScale } from './scales.ts';
import { addChoice, settingControl } from './setting-controls.ts';

/** The Tweakpane controls. Every change applies at once. */
export class Panel {
  readonly element = el('div', { id: 'panel', className: 'panel' });
  private readonly root: Folder;

  constructor(doc: MazeDocument, currentSpeed: () => number) {
    const pane = new Pane({ container: this.element });
    pane.registerPlugin(FIELD_PLUGIN);
    this.root = new Folder(pane);
    const inMode =
      (...modes: ModeName[]) =>
      (): boolean =>
        modes.includes(doc.settings.mode);
    const text = words.panel;
    fillMazeFolder(this.root.folder({ title: text.maze }, inMode('watch', 'play', 'compare')), doc);
    fillPlaybackFolder(
      this.root.folder({ title: text.playback }, inMode('watch', 'compare')),
      doc,
      currentSpeed,
    );

    const appearance = this.root.folder({ title: text.appearance, expanded: false });
    addChoice(appearance, doc, 'theme');
    addLanguageChoice(appearance, doc);
    appearance.slider(
      settingControl(doc, 'walls'),
      linearScale(SETTINGS.walls.min, SETTINGS.walls.max, 0.01),
    );
    appearance.toggle(settingControl(doc, 'heat', inMode('watch', 'compare')));
    appearance.toggle(settingControl(doc, 'follow', inMode('watch')));
  }

  addFolderOnTop(title: string, when: () => boolean): Folder {
    return this.root.folder({ title, index: 0 }, when);
  }
}

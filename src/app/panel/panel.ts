import { Pane } from 'tweakpane';
import { type ModeName, SETTINGS } from '../document/settings.ts';
import type { Context } from '../modes/mode.ts';
import { words } from '../text/words.ts';
import { el } from '../ui/dom.ts';
import { Folder } from './folder.ts';
import { addLanguageChoice } from './language-choice.ts';
import { fillMazeFolder } from './maze-folder.ts';
import { fillPlaybackFolder } from './playback-folder.ts';
import { linearScale } from './scales.ts';
import { addChoice, settingControl } from './setting-controls.ts';

/** The Tweakpane controls. Every change applies at once. */
export class Panel {
  readonly element = el('div', 'panel');
  private readonly pane = new Pane({ container: this.element });
  private readonly folders: Folder[] = [];

  constructor(context: Context, currentSpeed: () => number) {
    const inMode =
      (...modes: ModeName[]) =>
      (): boolean =>
        modes.includes(context.store.settings.mode);
    fillMazeFolder(this.addFolder(words.panel.maze, true, inMode('watch', 'play', 'compare')), context);
    fillPlaybackFolder(
      this.addFolder(words.panel.playback, true, inMode('watch', 'compare')),
      context,
      currentSpeed,
    );

    const appearance = this.addFolder(words.panel.appearance, false);
    addChoice(appearance, context, 'theme');
    addLanguageChoice(appearance, context);
    appearance.slider(
      settingControl(context, 'walls'),
      linearScale(SETTINGS.walls.min, SETTINGS.walls.max, 0.01),
    );
    appearance.toggle(settingControl(context, 'heat', inMode('watch', 'compare')));
    appearance.toggle(settingControl(context, 'follow', inMode('watch')));
  }

  refresh(): void {
    for (const folder of this.folders) folder.refresh();
  }

  addFolderOnTop(title: string, when: () => boolean): Folder {
    return this.addFolder(title, true, when, 0);
  }

  private addFolder(title: string, expanded: boolean, when?: () => boolean, index?: number): Folder {
    const folder = new Folder(this.pane, { title, expanded, index }, when);
    this.folders.push(folder);
    return folder;
  }
}

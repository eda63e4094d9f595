import { withDiagonals } from '../../algorithms/solving.ts';
import { unpackMaze } from '../../formats/json/packed.ts';
import type { Maze } from '../../maze/maze.ts';
import { reasonOf } from '../../messages/message.ts';
import { LONGEST_PACKED_MAZE, writeLink } from '../document/link.ts';
import type { Settings } from '../document/settings.ts';
import type { Context } from '../modes/mode.ts';
import { waitingText } from '../playback/jobs.ts';
import { words } from '../text/words.ts';
import { whileBusy } from '../ui/busy.ts';
import { openDialog } from '../ui/dialog.ts';
import { el } from '../ui/dom.ts';
import { mazeStem } from '../ui/download.ts';
import { showRecent } from './recent-dialog.ts';

/** Recent, Save, Export and Copy link. */
export class FileActions {
  constructor(private readonly context: Context) {}

  recent(): void {
    const { keeper, toasts } = this.context;
    keeper.flush();
    showRecent(keeper.shelf, (drawing) => {
      try {
        this.context.open(unpackMaze(drawing.maze));
      } catch (error) {
        toasts.warn(reasonOf(error));
      }
    });
  }

  async save(): Promise<void> {
    const maze = this.finishedMaze();
    if (maze) (await whileBusy(import('./save-dialog.ts'))).showSave(maze, this.stemOf(maze));
  }

  async export(): Promise<void> {
    const maze = this.finishedMaze();
    if (!maze) return;
    const { showExport } = await whileBusy(import('../export/export-dialog.ts'));
    showExport({
      context: this.context,
      maze,
      stem: this.stemOf(maze),
      linkWith: (patch, isPaused) => this.linkWith(patch, isPaused),
    });
  }

  async copyLink(): Promise<void> {
    const { toasts } = this.context;
    const text = words.files;
    const link = this.linkWith({}, true);
    if (link === undefined)
      return toasts.warn(text.tooLargeForLink, { label: text.saveAsFile, run: () => void this.save() });
    try {
      await navigator.clipboard.writeText(link);
      toasts.tell(text.linkCopied);
    } catch {
      const field = el('input', { type: 'text', readOnly: true, value: link, ariaLabel: text.link });
      openDialog(text.copyLink, el('p', {}, text.copyByHand), field);
      field.select();
    }
  }

  /** Undefined if the maze is too large for a link. */
  private linkWith(patch: Partial<Settings>, isPaused: boolean): string | undefined {
    const { keeper, store, stage, mode } = this.context;
    keeper.flush();
    const maze = keeper.packed;
    if (maze !== undefined && maze.length > LONGEST_PACKED_MAZE) return undefined;
    const step = isPaused ? mode.currentStep?.() : undefined;
    const hash = writeLink({
      settings: { ...store.settings, ...patch },
      maze,
      step,
      view: stage.camera.framing,
    });
    return new URL(hash, location.href).href;
  }

  private finishedMaze(): Maze | undefined {
    const { source, store, toasts } = this.context;
    const { maze } = source;
    if (!maze) toasts.warn(waitingText(source) ?? '');
    return maze && withDiagonals(maze, store.settings.diagonal);
  }

  private stemOf(maze: Maze): string {
    return mazeStem(maze, this.context.source.own ? maze.title : this.context.store.settings.seed);
  }
}

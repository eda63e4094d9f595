import { withDiagonals } from '../../engine/solving.ts';
import { LONGEST_PACKED_MAZE, unpackMaze } from '../../formats/packed.ts';
import { checkFileSize } from '../../formats/reading.ts';
import type { Maze } from '../../maze/maze.ts';
import { reasonOf } from '../../messages/message.ts';
import { openDialog } from '../dialog.ts';
import { button, el } from '../dom.ts';
import { waitingText } from '../jobs.ts';
import { type Link, writeLink } from '../link.ts';
import type { Context } from '../mode.ts';
import { useSilhouette } from '../outline/choose-outline.ts';
import { say, words } from '../text/words.ts';
import { acceptDropsAndPastes, filePicker } from './incoming.ts';

/** Open, Recent, Save and Copy link. */
export class FileActions {
  private readonly picker = filePicker((file) => void this.receive(file));
  readonly elements = [
    button(words.files.open, () => this.picker.click()),
    button(words.files.recent, () => void this.showRecent()),
    button(words.files.save, () => this.save()),
    button(words.files.copyLink, () => void this.copyLink()),
    this.picker,
  ];

  constructor(
    private readonly context: Context,
    private readonly currentPlace: () => Pick<Link, 'step' | 'view'>,
  ) {
    acceptDropsAndPastes((content) => void this.receive(content));
  }

  onKey({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
    if (!(ctrlKey || metaKey) || (key !== 's' && key !== 'o')) return false;
    if (key === 's') this.save();
    else this.picker.click();
    return true;
  }

  private async showRecent(): Promise<void> {
    const { showRecent } = await import('./recent-dialog.ts');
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

  save(): void {
    const maze = this.mazeToSave();
    if (maze) void import('./save-dialog.ts').then(({ showSave }) => showSave(maze, this.nameOf(maze)));
  }

  /** On any failure the current maze stays. */
  private async receive(content: File | string): Promise<void> {
    const { toasts } = this.context;
    const name = typeof content === 'string' ? undefined : content.name;
    try {
      if (typeof content !== 'string') checkFileSize(content.size);
      if (typeof content !== 'string' && content.type.startsWith('image/'))
        return await useSilhouette(this.context, content);
      const { readAnyMaze } = await import('../../formats/read.ts');
      const { maze, notices } = readAnyMaze(
        typeof content === 'string' ? content : new Uint8Array(await content.arrayBuffer()),
      );
      this.context.open(maze);
      toasts.tell([words.files.opened(name, maze), ...notices.map(say)].join(' '));
    } catch (error) {
      toasts.warn(`${words.files.notOpened(name)} ${say(reasonOf(error))}`);
    }
  }

  private mazeToSave(): Maze | undefined {
    const { source, store, toasts } = this.context;
    const { maze } = source;
    if (!maze) toasts.warn(waitingText(source) ?? '');
    return maze && withDiagonals(maze, store.settings.diagonal);
  }

  private nameOf(maze: Maze): string {
    return this.context.source.own ? maze.title : this.context.store.settings.seed;
  }

  private async copyLink(): Promise<void> {
    const { keeper, store, toasts } = this.context;
    const text = words.files;
    keeper.flush();
    const maze = keeper.packed;
    if (maze !== undefined && maze.length > LONGEST_PACKED_MAZE) {
      toasts.warn(text.tooLargeForLink, { label: text.saveAsFile, run: () => this.save() });
      return;
    }
    const { href } = new URL(
      writeLink({ settings: store.settings, maze, ...this.currentPlace() }),
      location.href,
    );
    try {
      await navigator.clipboard.writeText(href);
      toasts.tell(text.linkCopied);
    } catch {
      const field = el('input', { type: 'text', readOnly: true, value: href, ariaLabel: text.link });
      openDialog(text.copyLink, el('p', {}, text.copyByHand), field);
      field.select();
    }
  }
}

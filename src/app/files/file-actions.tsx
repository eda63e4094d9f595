import type { Maze } from '../../maze/maze.ts';
import { reasonOf } from '../../messages/message.ts';
import type { Bookmark } from '../../timeline/clock/phases.ts';
import type { Autosave } from '../document/autosave.ts';
import type { Drawing } from '../document/drawing-store.ts';
import { LONGEST_PACKED_MAZE, writeLink } from '../document/link.ts';
import { OwnMaze } from '../document/own-maze.ts';
import type { Settings } from '../document/settings.ts';
import type { Mode, Parts } from '../modes/mode.ts';
import { pngOf } from '../stage/png.ts';
import { words } from '../text/words.ts';
import { whileBusy } from '../ui/busy.ts';
import { openDialog } from '../ui/dialog.tsx';
import { mazeStem } from '../ui/download.ts';
import { showRecent } from './recent-dialog.tsx';

interface Needs extends Parts {
  readonly autosave: Autosave;
  showing(): Mode | undefined;
}

export class FileActions {
  constructor(private readonly needs: Needs) {}

  recent(): void {
    const { autosave, doc } = this.needs;
    // A large drawing may be waiting for a pause to be saved.
    autosave.save(doc.kept.history);
    showRecent(autosave.recent, (drawing) => this.reopen(drawing));
  }

  reopen(drawing: Drawing): void {
    const { doc, autosave } = this.needs;
    try {
      const own = autosave.recognize(OwnMaze.unpack(drawing.maze), [drawing]);
      doc.leaveLesson();
      doc.open(own);
    } catch (error) {
      doc.report(reasonOf(error));
    }
  }

  async save(): Promise<void> {
    const notInLink = this.needs.showing()?.notInLink;
    if (notInLink) return notInLink.save();
    const maze = this.finishedMaze();
    if (maze) (await whileBusy(import('./save-dialog.tsx'))).showSave(maze, this.stemOf(maze));
  }

  async export(): Promise<void> {
    const { doc, recorder, stage, showing } = this.needs;
    const ownRun = showing()?.ownRun;
    const maze = ownRun?.maze ?? this.finishedMaze();
    if (!maze) return;
    const { showExport } = await whileBusy(import('../export/export-dialog.tsx'));
    // The picture behind the dialog is what an export of it shows.
    showing()?.player?.pause();
    showExport({
      settings: doc.settings,
      isOwn: (ownRun ?? doc.own) !== undefined,
      ownRun,
      recorder,
      snapshot: (factor) => stage.snapshot(factor),
      step: showing()?.player?.linkStep.value,
      maze,
      stem: ownRun?.stem ?? this.stemOf(maze),
      linkWith: (patch, isPaused) =>
        this.linkWith(patch, isPaused ? showing()?.player?.linkStep.value : undefined),
    });
  }

  /** Copies a link to the step on show, unless it is given another. */
  async copyLink(step = this.needs.showing()?.player?.linkStep.value): Promise<void> {
    await this.copy(this.linkWith({}, step), words.files.linkCopied);
  }

  /**
   * Hands the link and the picture to the system's sheet, or copies the link where there is none. A finished run is
   * shared from its start, so that whoever opens it sees it play.
   */
  async share(): Promise<void> {
    const { stage, showing } = this.needs;
    const player = showing()?.player;
    const step = player?.isAtEnd.value ? undefined : player?.linkStep.value;
    const url = this.linkWith({}, step);
    if (url !== undefined && 'share' in navigator)
      try {
        const files = [new File([await pngOf(stage.snapshot(1))], 'maze.png', { type: 'image/png' })];
        return await navigator.share({
          title: document.title,
          url,
          ...(navigator.canShare?.({ files }) && { files }),
        });
      } catch (error) {
        if (error instanceof DOMException && error.name === 'AbortError') return;
      }
    await this.copy(url, player?.isAtEnd.value ? words.files.sharedLinkCopied : words.files.linkCopied);
  }

  private async copy(link: string | undefined, news: string): Promise<void> {
    const { toasts } = this.needs;
    const text = words.files;
    if (link === undefined)
      return toasts.warn(this.needs.showing()?.notInLink?.why ?? text.tooLargeForLink, {
        label: text.saveAsFile,
        run: () => void this.save(),
      });
    try {
      await navigator.clipboard.writeText(link);
      toasts.tell(news);
    } catch {
      openDialog(text.copyLink, () => [
        <p>{text.copyByHand}</p>,
        <input
          type="text"
          readOnly
          value={link}
          aria-label={text.link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />,
      ]);
    }
  }

  /** A link to what is on show, or undefined if that does not fit in a link. */
  private linkWith(patch: Partial<Settings>, step: Bookmark['step']): string | undefined {
    const { doc, stage, showing } = this.needs;
    const { settings, race, bookmarks, own } = doc.state;
    const maze = own?.packed;
    if (showing()?.notInLink || (maze !== undefined && maze.length > LONGEST_PACKED_MAZE)) return undefined;
    const hash = writeLink({
      settings: { ...settings, live: false, present: false, ...patch },
      race,
      bookmarks: { ...bookmarks, [settings.mode]: { step } },
      view: stage.camera.framing,
      maze,
    });
    return new URL(hash, location.href).href;
  }

  private finishedMaze(): Maze | undefined {
    const { maze, whyNone = '' } = this.needs.current;
    if (!maze) this.needs.toasts.warn(whyNone);
    return maze;
  }

  private stemOf(maze: Maze): string {
    const { own, settings } = this.needs.doc;
    return mazeStem(maze, own ? maze.title : settings.seed);
  }
}

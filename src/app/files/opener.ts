import { signal } from '@preact/signals';
import { tellsOfChosenEnds } from '../../formats/common/place-ends.ts';
import { checkFileSize, type Hints } from '../../formats/common/reading.ts';
import { isScenarioList, readScenarios, type Scenario } from '../../formats/moving-ai/scenarios.ts';
import { decodeText, plainText } from '../../formats/text/lines.ts';
import { Maze } from '../../maze/maze.ts';
import { type Message, reasonOf } from '../../messages/message.ts';
import { isRunFile } from '../../mouse/run-file.ts';
import { isTraceFile } from '../../programs/trace-file.ts';
import type { Autosave } from '../document/autosave.ts';
import type { MazeDocument } from '../document/document.ts';
import { OwnMaze } from '../document/own-maze.ts';
import { useSilhouette } from '../panel/choose-outline.ts';
import type { Panel } from '../panel/panel.ts';
import { say, words } from '../text/words.ts';
import type { Action } from '../ui/buttons.tsx';
import { type Incoming, isProgramFile } from '../ui/incoming.ts';
import type { Toasts } from '../ui/toasts.tsx';
import type { ReadResult } from './reader-worker.ts';
import { ReadingDialog } from './reading-dialog.tsx';
import { ScenarioFolder } from './scenario-folder.ts';
import { nameOf, SourceFile } from './source-file.ts';
import { wallsKey } from './walls-key.ts';

/** If reading a file takes longer than this, a toast says so and offers to cancel. */
const PATIENCE_MS = 400;

/** A picture that is refused for one of these reasons may still be read once its grid is given. */
const NEEDS_GRID: readonly Message['key'][] = ['noGridInPicture', 'tiltedPicture'];
/** Hints under which a refused file may still give some maze, from which the user can correct it. */
const STARTING_POINTS: Partial<Record<Message['key'], Hints>> = {
  notARow: { wall: [] },
  noFloor: { wall: [] },
};

const canBeCorrected = ({ parts = [], alternatives = [] }: ReadResult): boolean =>
  parts.length + alternatives.length > 0;

/** Reads what is dropped, pasted or picked. On any failure the current maze stays. */
export class Opener {
  private reading = new AbortController();
  /** The offer to run the last files as a program, if there is one among them. */
  private offers: Action[] = [];
  private readonly scenarios: ScenarioFolder;
  /** The last file whose reading had to assume something. */
  private readonly last = signal<{ readonly walls: string; readonly correct: () => void } | undefined>(
    undefined,
  );

  constructor(
    private readonly needs: {
      doc: MazeDocument;
      autosave: Autosave;
      panel: Panel;
      toasts: Toasts;
      runInCode(files: readonly Incoming[]): void;
      openRun(text: string, mode: 'mouse' | 'code'): Promise<void>;
      openLesson(text: string): Promise<void>;
    },
  ) {
    const { doc, panel } = needs;
    this.scenarios = new ScenarioFolder(needs);
    panel
      .addFolderOnTop(
        words.opening.openedFile,
        () => doc.own !== undefined && this.last.value?.walls === wallsKey(doc.own),
      )
      .button(words.reading.heading, () => this.last.value?.correct());
  }

  /** Opens one maze together with any list of scenarios, or else a saved run or a lesson. */
  async receive(contents: readonly Incoming[]): Promise<void> {
    const run = (): void => this.needs.runInCode(contents);
    this.offers = contents.some(isProgramFile) ? [{ label: words.runAsProgram, run }] : [];
    const mazes: Incoming[] = [];
    const lists: Scenario[][] = [];
    const faults: string[] = [];
    for (const content of contents) {
      try {
        checkFileSize(typeof content === 'string' ? content.length : content.size);
        const beginning = await textOf(content, 2000);
        const mode = isRunFile(beginning) ? 'mouse' : isTraceFile(beginning) && 'code';
        if (mode) return await this.needs.openRun(await textOf(content), mode);
        if (isLessonFile(beginning)) return await this.needs.openLesson(await textOf(content));
        if (isScenarioList(beginning)) lists.push(readScenarios(plainText(await textOf(content))));
        else mazes.push(content);
      } catch (error) {
        faults.push(words.opening.notOpened(nameOf(content)), say(reasonOf(error)));
      }
    }
    if (lists.length > 0) this.scenarios.offer(lists.flat());
    if (mazes.length > 0)
      await this.open(mazes[0], [...faults, ...(mazes.length > 1 ? [words.opening.oneAtATime] : [])]);
    else if (faults.length > 0) this.needs.toasts.warn(words.sentences(faults));
    else this.scenarios.tryOnCurrentMaze();
  }

  /** `remarks` are about the other files that came with this one. */
  private async open(incoming: Incoming, remarks: readonly string[]): Promise<void> {
    const { toasts } = this.needs;
    this.reading.abort();
    const reading = new AbortController();
    this.reading = reading;
    const cancel = { label: words.cancel, run: () => reading.abort() };
    const timer = setTimeout(() => toasts.tell(words.opening.reading(nameOf(incoming)), cancel), PATIENCE_MS);
    let file: SourceFile | undefined;
    try {
      file = await SourceFile.load(incoming);
      const result = await file.read({}, reading.signal);
      if (result.question) this.correct(file, result);
      else this.show(file, result, remarks);
    } catch (error) {
      const reason = reasonOf(error);
      const actions = await this.waysOut(incoming, file, reason, reading.signal);
      if (!reading.signal.aborted)
        toasts.warn(
          words.sentences([words.opening.notOpened(nameOf(incoming)), say(reason), ...remarks]),
          ...this.offers,
          ...actions,
        );
    } finally {
      clearTimeout(timer);
    }
  }

  private async waysOut(
    incoming: Incoming,
    file: SourceFile | undefined,
    reason: Message,
    signal: AbortSignal,
  ): Promise<Action[]> {
    const hints = STARTING_POINTS[reason.key];
    const start = hints && (await file?.read(hints, signal).catch(() => undefined));
    const actions: Action[] = [];
    const needsGrid = NEEDS_GRID.includes(reason.key);
    if (file && (start || needsGrid))
      actions.push({ label: words.reading.heading, run: () => this.correct(file, start, say(reason)) });
    if (typeof incoming !== 'string' && (needsGrid || reason.key === 'blankPicture')) {
      const run = (): void => void useSilhouette(this.needs.doc, incoming);
      actions.push({ label: words.opening.useAsOutline, run });
    }
    return actions;
  }

  private correct(file: SourceFile, result: ReadResult | undefined, question?: string): void {
    this.needs.toasts.clear();
    if (this.offers.length > 0) this.needs.toasts.tell(file.name ?? '', ...this.offers);
    new ReadingDialog(
      file,
      result,
      (chosen) => this.show(file, { ...chosen, question: undefined }, []),
      question,
    );
  }

  private show(file: SourceFile, result: ReadResult, remarks: readonly string[]): void {
    const { doc, autosave, toasts } = this.needs;
    const { summary, notices } = result;
    const text = words.opening;
    const maze = Maze.from(result.maze);
    const correct = (): void => this.correct(file, result);
    const hasAssumed =
      canBeCorrected(result) &&
      (notices.length > 0 || Object.keys(result.hints).length > 0 || result.pictureGrid !== undefined);
    this.last.value = hasAssumed ? { walls: wallsKey(maze), correct } : undefined;

    doc.leaveLesson();
    const { hasBegun, remark } = this.scenarios.meet(maze, file.name);
    if (!hasBegun) doc.open(autosave.recognize(new OwnMaze(maze, { packed: result.packed })));
    const assumed = notices.filter((notice) => !hasBegun || !tellsOfChosenEnds(notice));
    const news = [
      text.opened(file.name, say(summary)),
      ...assumed.map(say),
      ...(assumed.some(tellsOfChosenEnds) ? [text.dragEnds] : []),
      ...(remark ? [remark] : []),
      ...remarks,
    ];
    toasts.tell(
      words.sentences(news),
      ...this.offers,
      ...(canBeCorrected(result) ? [{ label: words.reading.heading, run: correct }] : []),
    );
  }
}

const isLessonFile = (beginning: string): boolean =>
  /^\s*lesson\s*[:：]/i.test(beginning.replace(/^\s*#.*$/gm, ''));

const textOf = async (content: Incoming, end?: number): Promise<string> =>
  typeof content === 'string'
    ? content
    : decodeText(new Uint8Array(await content.slice(0, end).arrayBuffer()));

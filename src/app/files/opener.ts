import { isScenarioList, readScenarios } from '../../formats/moving-ai/scenarios.ts';
import { bitmapOf } from '../../formats/pictures/decode-in-browser.ts';
import { embeddedText } from '../../formats/pictures/embedded.ts';
import { checkStatedSize, pictureTypeOf } from '../../formats/pictures/header.ts';
import { tellsOfChosenEnds } from '../../formats/place-ends.ts';
import { checkFileSize } from '../../formats/reading.ts';
import { decodeText, plainText } from '../../formats/text/lines.ts';
import { Maze } from '../../maze/maze.ts';
import { reasonOf } from '../../messages/message.ts';
import { openDialog } from '../dialog.ts';
import { choiceButton, el } from '../dom.ts';
import { runErrand } from '../errands.ts';
import type { Context } from '../mode.ts';
import { useSilhouette } from '../outline/choose-outline.ts';
import { say, words } from '../text/words.ts';
import type { Incoming } from './incoming.ts';
import { alreadyPacked } from './packing.ts';
import type { Candidate, ReadRequest, ReadResult } from './reader-worker.ts';
import type { ScenarioFolder } from './scenario-folder.ts';
import { pictureOf } from './thumbnail.ts';

/** A file that takes longer than this to read is said to be on its way. */
const PATIENCE_MS = 400;

const nameOf = (content: Incoming): string | undefined =>
  typeof content === 'string' ? undefined : content.name;

/** Reads what is dropped, pasted or picked, away from the page's thread. On any failure the current maze stays. */
export class Opener {
  private reading = new AbortController();

  constructor(
    private readonly context: Context,
    private readonly scenarios: ScenarioFolder,
  ) {}

  /** One maze, and with it any list of scenarios. */
  async receive(contents: readonly Incoming[]): Promise<void> {
    const mazes: Incoming[] = [];
    let hasScenarios = false;
    for (const content of contents) {
      await this.attempt(content, async () => {
        if (await this.takeScenarios(content)) hasScenarios = true;
        else mazes.push(content);
      });
    }
    if (mazes.length > 0) await this.open(mazes[0], false, mazes.length - 1);
    else if (hasScenarios) this.scenarios.announce();
  }

  private async takeScenarios(content: Incoming): Promise<boolean> {
    const textOf = async (end?: number): Promise<string> =>
      typeof content === 'string'
        ? content
        : decodeText(new Uint8Array(await content.slice(0, end).arrayBuffer()));
    checkFileSize(typeof content === 'string' ? content.length : content.size);
    if (!isScenarioList(await textOf(400))) return false;
    this.scenarios.use(readScenarios(plainText(await textOf())));
    return true;
  }

  private open(content: Incoming, wantsChoices: boolean, filesLeftOut = 0): Promise<void> {
    const { toasts } = this.context;
    const text = words.opening;
    this.reading.abort();
    const reading = new AbortController();
    this.reading = reading;
    const cancel = { label: words.cancel, run: () => reading.abort() };
    const timer = setTimeout(() => toasts.tell(text.reading(nameOf(content)), cancel), PATIENCE_MS);
    return this.attempt(content, async () => {
      const { candidates, question } = await read(content, wantsChoices, reading.signal).finally(() =>
        clearTimeout(timer),
      );
      if (question) this.ask(content, say(question), candidates);
      else if (!wantsChoices) this.show(content, candidates[0], filesLeftOut);
      else if (candidates.length > 1) this.ask(content, text.chooseReading, candidates);
      else toasts.tell(text.noOtherReading);
    });
  }

  private show(
    content: Incoming,
    { maze, packed, summary, notices, alternatives = [] }: Candidate,
    filesLeftOut = 0,
  ): void {
    const { context, scenarios } = this;
    const text = words.opening;
    const opened = Maze.from(maze);
    alreadyPacked.set(opened, packed);
    if (summary.key === 'readMovingAi' && scenarios.begin(opened)) return;
    context.open(opened);
    const hasChosenEnds = notices.some(tellsOfChosenEnds);
    const news = [
      text.opened(nameOf(content), say(summary)),
      ...notices.map(say),
      ...(hasChosenEnds ? [text.dragEnds] : []),
      ...(filesLeftOut > 0 ? [text.oneAtATime] : []),
    ];
    const reread = { label: text.readDifferently, run: () => void this.open(content, true) };
    context.toasts.tell(words.sentences(news), alternatives.length > 0 ? reread : undefined);
  }

  private ask(content: Incoming, question: string, candidates: readonly Candidate[]): void {
    this.context.toasts.clear();
    const choices = candidates.map((candidate) => {
      const choice = choiceButton(say(candidate.summary), words.sentences(candidate.notices.map(say)), () => {
        dialog.close();
        this.show(content, { ...candidate, alternatives: [{}] });
      });
      choice.prepend(pictureOf(Maze.from(candidate.maze)));
      return choice;
    });
    const dialog = openDialog(
      words.opening.whichReading,
      el('p', {}, question),
      el('div', 'readings', ...choices),
    );
    dialog.classList.add('is-wide');
  }

  private async attempt(content: Incoming, work: () => Promise<void>): Promise<void> {
    const { context } = this;
    try {
      await work();
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
      const reason = reasonOf(error);
      const isPicture =
        typeof content !== 'string' && (reason.key === 'noGridInPicture' || reason.key === 'blankPicture');
      const asOutline = isPicture && {
        label: words.opening.useAsOutline,
        run: () => void this.attempt(content, () => useSilhouette(context, content)),
      };
      context.toasts.warn(
        words.sentences([words.opening.notOpened(nameOf(content)), say(reason)]),
        asOutline || undefined,
      );
    }
  }
}

async function read(incoming: Incoming, wantsChoices: boolean, signal: AbortSignal): Promise<ReadResult> {
  let content: ReadRequest['content'] =
    typeof incoming === 'string' ? incoming : new Uint8Array(await incoming.arrayBuffer());
  const isPicture =
    content instanceof Uint8Array &&
    (pictureTypeOf(content) ?? (incoming instanceof File && incoming.type.startsWith('image/')));
  if (content instanceof Uint8Array && isPicture && embeddedText(content) === undefined) {
    checkStatedSize(content);
    content = await bitmapOf(new Uint8Array(content));
  }
  const worker = new Worker(new URL('./reader-worker.ts', import.meta.url), { type: 'module' });
  const transfer = content instanceof ImageBitmap ? [content] : [];
  return runErrand(worker, { content, wantsChoices } satisfies ReadRequest, { signal, transfer });
}

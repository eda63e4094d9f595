import { batch } from '@preact/signals';
import { Maze } from '../../../maze/maze.ts';
import { reasonOf } from '../../../messages/message.ts';
import { baseName, entryPathOf } from '../../../programs/protocol/sources.ts';
import {
  LIVE_TRACE_PATH,
  readTrace,
  requestOf,
  TRACE_EXTENSION,
  writeTrace,
} from '../../../programs/trace-file.ts';
import { words } from '../../text/words.ts';
import { whileBusy } from '../../ui/busy.ts';
import { downloadText, fileName } from '../../ui/download.ts';
import type { NotInLink, Parts } from '../mode.ts';
import type { Workbench } from './workbench.ts';

/** Opens and saves the runs that `mazescope trace` records. They are only played here, and never run. */
export class TracedRuns {
  private hasGoneLive = false;

  constructor(
    private readonly bench: Workbench,
    private readonly parts: Parts,
  ) {}

  get notInLink(): NotInLink | undefined {
    const { draft: program, request } = this.bench.runs.shown.value ?? {};
    if (!program || !request?.ending.traced) return undefined;
    const name = fileName(program.name.replace(/\.\w+$/, ''), TRACE_EXTENSION);
    const save = (): void =>
      downloadText(name, writeTrace({ ...request, program, maze: Maze.from(request.maze) }));
    return { why: words.code.traceNotInLink, save };
  }

  /** Throws if the text is no run, and then the page stays as it was. */
  async open(file: string, isLive = false): Promise<void> {
    const { doc } = this.parts;
    const run = readTrace(file);
    const draft = { ...run.program, name: baseName(entryPathOf(run.program)) };
    const { step } = doc.bookmarkOf('code');
    batch(() => {
      doc.leaveLesson();
      doc.change({ mode: 'code', live: isLive });
    });
    this.bench.program.open(draft);
    if (isLive) this.bench.program.linkStep = step;
    await this.bench.runs.replay(draft, requestOf(run));
  }

  /** Opens the run of the command that serves the page, once. */
  async goLive(): Promise<void> {
    if (this.hasGoneLive) return;
    this.hasGoneLive = true;
    const read = async (): Promise<void> => {
      const response = await fetch(LIVE_TRACE_PATH).catch(() => undefined);
      if (response?.ok) await this.open(await response.text(), true);
      else this.parts.toasts.warn(words.code.nothingLive);
    };
    await whileBusy(read().catch((error) => this.parts.toasts.warn(reasonOf(error))));
  }
}

import type { Hints } from '../../formats/common/reading.ts';
import { bitmapOf } from '../../formats/pictures/decode-in-browser.ts';
import { embeddedText } from '../../formats/pictures/embedded.ts';
import { checkStatedSize, pictureTypeOf } from '../../formats/pictures/header.ts';
import { callOnce } from '../../workers/client.ts';
import type { Incoming } from '../ui/incoming.ts';
import type { Content, ReadRequest, ReadResult } from './reader-worker.ts';

export const nameOf = (incoming: Incoming): string | undefined =>
  typeof incoming === 'string' ? undefined : incoming.name;

/** A file or pasted text, which is kept so that it can be read again with other hints. */
export class SourceFile {
  private constructor(
    /** Pasted text has no name. */
    readonly name: string | undefined,
    readonly content: Content,
  ) {}

  static async load(incoming: Incoming): Promise<SourceFile> {
    if (typeof incoming === 'string' && pictureTypeOf(incoming) === undefined)
      return new SourceFile(undefined, incoming);
    const bytes = new Uint8Array(await new Blob([incoming]).arrayBuffer());
    const isPicture =
      pictureTypeOf(bytes) ?? (incoming instanceof File && incoming.type.startsWith('image/'));
    if (!isPicture || embeddedText(bytes) !== undefined) return new SourceFile(nameOf(incoming), bytes);
    checkStatedSize(bytes);
    return new SourceFile(nameOf(incoming), await bitmapOf(bytes));
  }

  /** Reads the file in a worker. */
  read(hints: Hints, signal: AbortSignal): Promise<ReadResult> {
    const worker = new Worker(new URL('./reader-worker.ts', import.meta.url), { type: 'module' });
    return callOnce(worker, { content: this.content, hints } satisfies ReadRequest, { signal });
  }
}

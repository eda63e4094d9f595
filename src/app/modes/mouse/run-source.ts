import { packText, unpackText } from '../../../formats/json/packed.ts';
import { refuse } from '../../../messages/message.ts';
import { LineSplitter } from '../../../mouse/lines.ts';
import { RecordedRun } from '../../../mouse/recorded-run.ts';
import { LIVE_PATHS, readHeader } from '../../../mouse/run-file.ts';
import { tabStorage } from '../../document/storage.ts';
import { Revision } from '../../ui/revision.ts';

const STORAGE_KEY = 'mazescope.run';
/** A run of more characters than this does not outlast a reload. */
const LONGEST_KEPT = 4_000_000;
/** A file is read in pieces of this many characters, so that the page can answer in between. */
const PIECE = 200_000;

/** Reads one run's file as it comes: from a disk, from the command that is running the mouse, or from before a reload. */
export class RunSource {
  /** Advances with each piece, so that an effect can follow the run as it grows. */
  readonly news = new Revision();
  run: RecordedRun | undefined;
  private readonly pieces: string[] = [];
  private readonly lines = new LineSplitter(Number.POSITIVE_INFINITY);
  private readonly reading = new AbortController();

  constructor(readonly isLive = false) {}

  static kept(): string | undefined {
    const packed = tabStorage.get(STORAGE_KEY);
    return packed && unpackText(packed);
  }

  get text(): string {
    return this.pieces.join('');
  }

  async readText(file: string): Promise<RecordedRun> {
    const text = file.replace(/\r+\n?/g, '\n');
    for (let at = 0; at < text.length; at += PIECE) {
      this.take(text.slice(at, at + PIECE));
      if (at + PIECE < text.length) await new Promise((resolve) => setTimeout(resolve));
    }
    this.take('\n');
    this.finish();
    return this.run ?? refuse('damagedRun');
  }

  /** Reads the run of the command that serves the page. Throws if there is none, or if it breaks off. */
  async readLive(): Promise<void> {
    try {
      const { ok, body } = await fetch(LIVE_PATHS.run, { signal: this.reading.signal });
      if (!ok || !body) refuse('damagedRun');
      const reader = body.pipeThrough(new TextDecoderStream()).getReader();
      for (let next = await reader.read(); !next.done; next = await reader.read()) this.take(next.value);
    } catch (error) {
      if (!this.reading.signal.aborted) throw error;
    } finally {
      this.finish();
    }
  }

  async pressReset(): Promise<void> {
    await fetch(LIVE_PATHS.reset, { method: 'POST' });
  }

  keep(): void {
    const { text } = this;
    tabStorage.remove(STORAGE_KEY);
    if (text.length <= LONGEST_KEPT) tabStorage.set(STORAGE_KEY, packText(text, 1));
  }

  drop(): void {
    this.reading.abort();
  }

  private take(piece: string): void {
    this.pieces.push(piece);
    const lines = this.lines.split(piece);
    const first = this.run ? -1 : lines.findIndex((line) => line.trim() !== '');
    if (first >= 0) this.run = new RecordedRun(readHeader(lines[first]));
    this.run?.read(lines.slice(first + 1));
    this.news.advance();
  }

  private finish(): void {
    this.run?.end('stopped');
    this.news.advance();
  }
}

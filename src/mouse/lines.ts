/** Cuts text that arrives in pieces into lines. */
export class LineSplitter {
  /** What has arrived of the next line. */
  rest = '';

  /** A line that never ends must not fill the memory. */
  constructor(private readonly longest = 10_000) {}

  split(piece: string): string[] {
    const lines = (this.rest + piece.replaceAll('\r', '')).split('\n');
    this.rest = (lines.pop() ?? '').slice(0, this.longest);
    return lines;
  }
}

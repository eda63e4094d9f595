/** A line sweeps if at least this share of its accesses go on to the next cell in reading order. */
const LEAST_SHARE_IN_ORDER = 0.8;

interface LineAccesses {
  row: number;
  column: number;
  /** How often the line has gone on to another cell, to the next one in its row, and to the beginning of the next row. */
  moves: number;
  along: number;
  down: number;
}

/** Tells the lines that sweep a grid, as in filling, copying or printing it, from those that search it. */
export class Accesses {
  private readonly lines = new Map<number, LineAccesses>();

  note(line: number, row: number, column: number): void {
    const last = this.lines.get(line) ?? { row, column, moves: 0, along: 0, down: 0 };
    this.lines.set(line, last);
    if (row === last.row && column === last.column) return;
    last.moves++;
    if (row === last.row && column === last.column + 1) last.along++;
    if (row === last.row + 1 && column < last.column - 1) last.down++;
    Object.assign(last, { row, column });
  }

  sweeps(line: number): boolean {
    const each = this.lines.get(line);
    return each !== undefined && each.down > 0 && each.along + each.down >= LEAST_SHARE_IN_ORDER * each.moves;
  }

  /** Whether a line goes from cell to cell, but not in reading order. */
  wanders(line: number): boolean {
    return (this.lines.get(line)?.moves ?? 0) > 0 && !this.sweeps(line);
  }
}

/** A line sweeps if at least this share of its accesses go on to the next cell in reading order, by rows or by columns. */
const LEAST_SHARE_IN_ORDER = 0.8;

interface LineAccesses {
  row: number;
  column: number;
  /** How often the line has gone on to another cell. */
  moves: number;
  /**
   * How often the line has gone on to the next cell (`along`) or the next row or column (`wraps`), by rows
   * and by columns.
   */
  readonly orders: readonly { along: number; wraps: number }[];
}

/** Tells the lines that sweep a grid, as in filling, copying or printing it, from those that search it. */
export class Accesses {
  private readonly lines = new Map<number, LineAccesses>();

  note(line: number, row: number, column: number): void {
    const last = this.lines.get(line) ?? {
      row,
      column,
      moves: 0,
      orders: [0, 1].map(() => ({ along: 0, wraps: 0 })),
    };
    this.lines.set(line, last);
    if (row === last.row && column === last.column) return;
    last.moves++;
    const offsets = [row - last.row, column - last.column];
    for (const [at, order] of last.orders.entries()) {
      if (offsets[at] === 0 && offsets[1 - at] === 1) order.along++;
      if (offsets[at] === 1 && offsets[1 - at] < -1) order.wraps++;
    }
    Object.assign(last, { row, column });
  }

  sweeps(line: number): boolean {
    const { orders = [], moves = 0 } = this.lines.get(line) ?? {};
    return orders.some(({ along, wraps }) => wraps > 0 && along + wraps >= LEAST_SHARE_IN_ORDER * moves);
  }

  /** Tells whether a line goes from cell to cell, but not in reading order. */
  wanders(line: number): boolean {
    return (this.lines.get(line)?.moves ?? 0) > 0 && !this.sweeps(line);
  }
}

import type { Option } from '../../algorithms/common/options.ts';
import { type Cell, type Grid, NONE } from '../../maze/grids/grid.ts';
import { InputError, quote, refuse } from '../../messages/message.ts';
import { lineAt } from '../common/line-at.ts';
import type { JsonObject } from './parse.ts';

/** A JSON object whose faults are reported with their line. */
export class Fields {
  constructor(
    private readonly values: JsonObject,
    private readonly text: string,
  ) {}

  /** `row` says which string of the field's list is being read. */
  get<Value>(name: string, read: (given: unknown) => Value, row?: number): Value {
    try {
      return read(this.values[name]);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (this.values[name] === undefined) refuse('missingField', name);
      let at = this.text.search(new RegExp(`"${name}"\\s*:`));
      for (let quotes = 0; row !== undefined && quotes < 2 * row + 2; quotes++)
        at = this.text.indexOf('"', at + 1);
      throw new InputError({ ...error.reason, line: lineAt(this.text, at) });
    }
  }

  option<Value>(name: string, option: Option<Value>, whenMissing?: Value): Value {
    return this.get(name, (given = whenMissing) => {
      const value = option.parse(given);
      if (value === undefined) throw new InputError(option.complaint(name, quote(given)));
      return value;
    });
  }

  /** A list with one string per row and one symbol per cell. */
  rows(name: string, grid: Grid, symbols: string, take: (cell: Cell, index: number) => void): void {
    const rows = this.get(name, (given) => {
      if (
        Array.isArray(given) &&
        given.length === grid.rowCount &&
        given.every((row) => typeof row === 'string')
      )
        return given;
      return refuse('wrongRowCount', name, grid.rowCount);
    });
    const indexByCode = new Int8Array(128).map((_, code) => symbols.indexOf(String.fromCharCode(code)));
    rows.forEach((row: string, y) => {
      const [first, end] = [grid.rowStart(y), grid.rowStart(y + 1)];
      const readRow = (): void => {
        if (row.length !== end - first) refuse('wrongRowLength', row.length, end - first);
        for (let x = 0; x < row.length; x++) {
          const index = indexByCode[row.charCodeAt(x)] ?? NONE;
          if (index === NONE) refuse('unknownSymbolIn', quote(row[x]), name);
          take(first + x, index);
        }
      };
      this.get(name, readRow, y);
    });
  }
}

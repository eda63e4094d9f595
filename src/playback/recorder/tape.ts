import type { Cell } from '../../maze/grids/grid.ts';
import { Board, Layer } from '../board.ts';
import { ChunkWriter } from '../chunk.ts';
import { type BitField, fieldOf, withField } from '../look.ts';

const asFloat = new Float32Array(1);
const asBits = new Uint32Array(asFloat.buffer);

/** A board that notes every change to it in a trace. */
export class Tape {
  readonly writer = new ChunkWriter();
  private readonly board: Board;

  constructor(looks: Uint32Array, cellCount: number) {
    this.board = new Board(looks, cellCount);
  }

  read(layer: number, index: number): number {
    return this.board.layers[layer][index];
  }

  write(layer: number, index: number, value: number): void {
    const words = this.board.layers[layer];
    const flip = words[index] ^ value;
    if (flip === 0) return;
    words[index] = value;
    this.writer.change(layer, index, flip);
  }

  get(cell: Cell, field: BitField): number {
    return fieldOf(this.board.looks[cell], field);
  }

  set(cell: Cell, field: BitField, value: number): void {
    this.write(Layer.look, cell, withField(this.board.looks[cell], field, value));
  }

  getValue(cell: Cell): number {
    return this.board.values[cell];
  }

  setValue(cell: Cell, value: number): void {
    asFloat[0] = value;
    this.write(Layer.value, cell, asBits[0]);
  }
}

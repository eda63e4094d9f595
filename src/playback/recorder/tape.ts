import type { Cell } from '../../maze/grids/grid.ts';
import { Board, Layer } from '../board.ts';
import { type Chunk, ChunkWriter } from '../chunk.ts';
import { type BitField, fieldOf, withField } from '../look.ts';
import { shortcutBetween } from '../shortcut.ts';

/** Beyond this, shortcuts would take memory that the steps themselves need. */
const MOST_CELLS_WITH_SHORTCUTS = 1_500_000;
const FEWEST_WORDS_PER_SHORTCUT = 250_000;

const asFloat = new Float32Array(1);
const asBits = new Uint32Array(asFloat.buffer);

/** A board that notes every change to it in a trace. */
export class Tape {
  readonly writer = new ChunkWriter();
  private readonly board: Board;

  /** The board as it was at the last shortcut; absent where shortcuts are not kept. */
  private readonly landing: Board | undefined;
  private wordsSinceLanding = 0;
  /** For each layer, just past the last word that was ever written. */
  private readonly reach = new Int32Array(8);

  constructor(
    looks: Uint32Array,
    private readonly cellCount: number,
  ) {
    this.board = new Board(looks, cellCount);
    if (cellCount <= MOST_CELLS_WITH_SHORTCUTS) this.landing = new Board(looks.slice(), cellCount);
  }

  /** The steps since the last call, with a shortcut whenever their changes have come to outweigh one. */
  seal(): Chunk {
    const chunk = this.writer.seal();
    this.wordsSinceLanding += chunk.changes.length;
    const shortcutWords = this.reach.reduce((sum, words) => sum + words);
    if (
      !this.landing ||
      this.wordsSinceLanding < Math.max(FEWEST_WORDS_PER_SHORTCUT, this.cellCount, shortcutWords)
    )
      return chunk;
    this.wordsSinceLanding = 0;
    return { ...chunk, shortcut: shortcutBetween(this.landing, this.board, this.reach) };
  }

  read(layer: number, index: number): number {
    return this.board.layers[layer][index];
  }

  write(layer: number, index: number, value: number): void {
    const words = this.board.layers[layer];
    const flip = words[index] ^ value;
    if (flip === 0) return;
    words[index] = value;
    if (index >= this.reach[layer]) this.reach[layer] = index + 1;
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

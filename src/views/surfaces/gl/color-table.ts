import { MAX_COST } from '../../../maze/maze.ts';
import { fieldOf, GROUND, MARK, Mark, SOLID_GROUND, SPOTLIGHT } from '../../../timeline/board/look.ts';
import { type Color, channels } from '../../colors/color.ts';
import { lightsOf, type Palette, toneOf } from '../../colors/palette.ts';
import type { Pane } from '../surface.ts';
import { wallsOf, washOf } from '../wall-style.ts';

/** The color table has a column for each mark and ground, and a row for each tint and spotlight. */
export const TABLE_SIDE = 256;
const tableIndexOf = (look: number): number => (look >>> MARK.shift) & (TABLE_SIDE ** 2 - 1);

const ENTRIES_PER_SPOT = 1 << (SPOTLIGHT.shift - MARK.shift);

/** The table's entries that a cell of the maze can have outside the spotlight, with their colors. */
function tonesOf(palette: Palette): { index: number; rgb: number[]; isSolid: boolean }[] {
  return Array.from({ length: ENTRIES_PER_SPOT }, (_, index) => index).flatMap((index) => {
    const look = index << MARK.shift;
    const ground = fieldOf(look, GROUND);
    const isUsed =
      fieldOf(look, MARK) < Object.keys(Mark).length && (ground < MAX_COST || ground === SOLID_GROUND);
    return isUsed ? [{ index, rgb: channels(toneOf(palette, look)), isSolid: ground === SOLID_GROUND }] : [];
  });
}

const tonesByPalette = new WeakMap<Palette, ReturnType<typeof tonesOf>>();

/**
 * The finished color of every look, and as its alpha the opacity of its walls. Mixing the highlights in
 * here, once per change, leaves the shader one lookup per pixel.
 */
export class ColorTable {
  readonly bytes = new Uint8Array(4 * TABLE_SIDE ** 2);
  private readonly tones: ReturnType<typeof tonesOf>;
  /** What each spotlight's part of the table was last made from. */
  private readonly made = ['', '', '', ''];

  constructor(readonly palette: Palette) {
    this.tones = tonesByPalette.get(palette) ?? tonesOf(palette);
    tonesByPalette.set(palette, this.tones);
    // What no cell of the maze uses, masked cells above all, is background.
    new Uint32Array(this.bytes.buffer).fill(
      new Uint32Array(Uint8Array.of(...channels(palette.background), 0).buffer)[0],
    );
  }

  colorOf(look: number): Color {
    const at = 4 * tableIndexOf(look);
    return (this.bytes[at] << 16) | (this.bytes[at + 1] << 8) | this.bytes[at + 2];
  }

  /** Brings the table up to date with a pane, and returns true if anything changed. */
  update(pane: Pane): boolean {
    const { palette, bytes } = this;
    const { opacity, opacityOnBlocks } = wallsOf(pane, palette);
    const lights = lightsOf(palette).map(({ color, share }) => ({
      color,
      share: share * (pane.scene.spotlight ?? 0),
    }));
    let hasChanged = false;
    [washOf(pane, palette), ...lights].forEach(({ color, share }, spot) => {
      const from = `${color} ${share} ${opacity} ${opacityOnBlocks}`;
      if (from === this.made[spot]) return;
      this.made[spot] = from;
      hasChanged = true;
      const over = channels(color);
      for (const { index, rgb, isSolid } of this.tones) {
        const at = 4 * (spot * ENTRIES_PER_SPOT + index);
        for (let i = 0; i < 3; i++) bytes[at + i] = rgb[i] + (over[i] - rgb[i]) * share + 0.5;
        bytes[at + 3] = 255 * (isSolid ? opacityOnBlocks : opacity) + 0.5;
      }
    });
    return hasChanged;
  }
}

import { MAX_COST } from '../../../maze/maze.ts';
import {
  ABSENT_GROUND,
  FIRST_HEAT_TINT,
  FRESHEST,
  FRESHNESS,
  GROUND,
  HEAT_TINTS,
  MARK,
  Mark,
  REGION_TINTS,
  SOLID_GROUND,
  SPOTLIGHT,
  TINT,
} from '../../../timeline/board/look.ts';
import { mix } from '../../colors/color.ts';
import type { Palette } from '../../colors/palette.ts';
import { Tones } from '../../colors/tones.ts';
import type { Pane } from '../surface.ts';
import { wallsOf } from '../wall-style.ts';

/** The table is a square, whose entries are in the order of the look's bits from MARK to GROUND. */
export const TABLE_SIDE = 1024;
/** A block of the table has the entries of one ground under one of the spotlight's lights. */
const BLOCK = 1 << (SPOTLIGHT.shift - MARK.shift);

const upTo = (count: number): number[] => Array.from({ length: count }, (_, i) => i);
const MARK_LOOKS = Object.values(Mark).flatMap((mark) =>
  upTo(FRESHEST + 1).map((freshness) => (mark << MARK.shift) | (freshness << FRESHNESS.shift)),
);

/**
 * The finished color of every look, which leaves the shader one lookup per pixel. Its alpha is the strength of the
 * thread in a corridor, or the opacity of lines. A flood or a fading light changes only this table, whatever the maze's size.
 */
export class ColorTable {
  readonly bytes = new Uint8Array(4 * TABLE_SIDE ** 2);
  /** What each block was last made from. */
  private readonly made = new Map<number, string>();

  constructor(private readonly palette: Palette) {}

  /** Makes the blocks that a pane needs and that are out of date, and returns their spans of entries. */
  update(pane: Pane): (readonly [from: number, to: number])[] {
    const { maze, lighting = {} } = pane.scene;
    const { color, opacity, opacityOnBlocks, haze } = wallsOf(pane, this.palette);
    const tones = new Tones(this.palette, lighting);
    const grounds = [...upTo(maze.costs ? MAX_COST : 1), SOLID_GROUND, ABSENT_GROUND];
    const spots = upTo(pane.scene.lighting?.spotlight === undefined ? 1 : 4);
    const tints = upTo(pane.scene.board.hasHeat ? FIRST_HEAT_TINT + HEAT_TINTS : REGION_TINTS + 1);
    const view = new DataView(this.bytes.buffer);
    return grounds.flatMap((ground) =>
      spots.flatMap((spot) => {
        const block = (ground << GROUND.shift) | (spot << SPOTLIGHT.shift);
        const lines = ground === ABSENT_GROUND ? 0 : ground === SOLID_GROUND ? opacityOnBlocks : opacity;
        const key = JSON.stringify([
          { ...lighting, spotlight: spot && lighting.spotlight },
          color,
          lines,
          haze,
          tints.length,
        ]);
        if (key === this.made.get(block)) return [];
        this.made.set(block, key);
        for (const tint of ground < SOLID_GROUND ? tints : tints.slice(0, FIRST_HEAT_TINT))
          for (const mark of MARK_LOOKS) {
            const look = block | (tint << TINT.shift) | mark;
            const rgb = mix(tones.colorOf(look), color, ground === ABSENT_GROUND ? 0 : haze);
            const alpha = this.palette.look === 'lines' ? lines : tones.threadOf(look);
            view.setInt32(4 * (look >> MARK.shift), (rgb << 8) | Math.round(255 * alpha));
          }
        return [[block >> MARK.shift, (block >> MARK.shift) + BLOCK] as const];
      }),
    );
  }
}

import { MAX_COST } from '../../maze/maze.ts';
import {
  ABSENT_GROUND,
  FIRST_HEAT_TINT,
  FRESHEST,
  FRESHNESS,
  fieldOf,
  GROUND,
  HEAT_TINTS,
  MARK,
  Mark,
  type MarkName,
  SOLID_GROUND,
  SPOTLIGHT,
  TINT,
} from '../../timeline/board/look.ts';
import { type Color, mix } from './color.ts';
import { lightsOf, type Palette } from './palette.ts';

/** What colors all the cells of a picture alike. Each number is from 0 to 1. */
export interface Lighting {
  /** How strongly the board's spotlight shines. */
  readonly spotlight?: number;
  /** Cells without a mark or a tint are not yet part of the maze. */
  readonly isBuilding?: boolean;
  /** How far a generator's colors have faded to a plain floor. */
  readonly settled?: number;
  /** Whether the tints of distance show under the marks. */
  readonly hasHeatMap?: boolean;
  /** How far the colors of distance have flooded out from the start, over the marks. */
  readonly flood?: number;
  /** How much of the flood's color is kept from cells without a mark, so that what a solver looked at still shows. */
  readonly unseenShade?: number;
}

const MARK_NAMES = Object.keys(Mark) as MarkName[];
/** The depth of the flood's front, as a share of the whole distance. */
const FRONT = 0.12;
const FLOODED_THREAD = 0.2;

type Shares = readonly [heatMap: number, roughGround: number];
/** How much of the heat map, and of rough ground's brown, shows in a cell with each mark. */
const SHOWS_THROUGH: Partial<Record<MarkName, Shares>> = {
  none: [0.45, 1],
  visited: [1, 0.6],
  backVisited: [1, 0.6],
  frontier: [0, 0.12],
  backFrontier: [0, 0.12],
};
const SHOWS_THROUGH_OTHERS: Shares = [0.2, 0.55];

/** Turns a cell's look into its colors. */
export class Tones {
  private readonly lights: ReturnType<typeof lightsOf>;

  constructor(
    readonly palette: Palette,
    readonly lighting: Lighting = {},
  ) {
    this.lights = lightsOf(palette);
  }

  /** As the flood comes the thread turns white, so as to show on any color. */
  get threadColor(): Color {
    return mix(this.palette.thread, 0xffffff, Math.min(1, 4 * (this.lighting.flood ?? 0)));
  }

  colorOf(look: number): Color {
    const { palette, lighting } = this;
    const ground = fieldOf(look, GROUND);
    if (ground === ABSENT_GROUND) return palette.background;
    const color = ground === SOLID_GROUND ? palette.block : this.flooded(look, this.markedFloor(look));
    const light = this.lights[fieldOf(look, SPOTLIGHT) - 1];
    return light ? mix(color, light.color, light.share * (lighting.spotlight ?? 0)) : color;
  }

  /** How strongly the walker's thread shows in a cell, from 0 to 1. */
  threadOf(look: number): number {
    if (fieldOf(look, MARK) !== Mark.abandoned) return 0;
    const dry = 0.22 + (0.62 * fieldOf(look, FRESHNESS)) / FRESHEST;
    return dry + (FLOODED_THREAD - dry) * this.wetnessOf(look);
  }

  private markedFloor(look: number): Color {
    const { palette } = this;
    const { isBuilding, hasHeatMap, settled = 0 } = this.lighting;
    const tint = fieldOf(look, TINT);
    const mark = MARK_NAMES[fieldOf(look, MARK)] ?? 'none';
    let color = isBuilding ? palette.unbuilt : palette.floor;
    if (mark !== 'none') {
      const aged = palette.marks[mark];
      color = mix(aged, palette.freshMarks[mark] ?? aged, fieldOf(look, FRESHNESS) / FRESHEST);
    }
    const [heatShare, roughShare] = SHOWS_THROUGH[mark] ?? SHOWS_THROUGH_OTHERS;
    if (tint >= FIRST_HEAT_TINT && hasHeatMap) {
      const under = mark === 'none' ? palette.unbuilt : color;
      color = mix(under, palette.heat[tint - FIRST_HEAT_TINT], heatShare);
    } else if (tint > 0 && tint < FIRST_HEAT_TINT)
      color = palette.regions[(tint - 1) % palette.regions.length];
    return mix(mix(color, palette.floor, settled), palette.roughest, roughnessOf(look) * roughShare);
  }

  private flooded(look: number, dry: Color): Color {
    const wetness = this.wetnessOf(look);
    if (wetness === 0) return dry;
    const { heat, background } = this.palette;
    const isUnseen = fieldOf(look, MARK) === Mark.none;
    const color = mix(
      heat[fieldOf(look, TINT) - FIRST_HEAT_TINT],
      background,
      isUnseen ? (this.lighting.unseenShade ?? 0) : 0,
    );
    // Among the flood's own hues, rough ground shows as a shadow.
    const wet = mix(color, 0, 0.45 * roughnessOf(look));
    const crest = 4 * wetness * (1 - wetness);
    return mix(mix(dry, wet, wetness), 0xffffff, 0.3 * crest);
  }

  /** From 0 where the flood has not come, to 1 where its front has passed. */
  private wetnessOf(look: number): number {
    const level = fieldOf(look, TINT) - FIRST_HEAT_TINT;
    const behindFront = (this.lighting.flood ?? 0) * (1 + FRONT) - level / HEAT_TINTS;
    return level < 0 ? 0 : Math.min(1, Math.max(0, behindFront / FRONT));
  }
}

function roughnessOf(look: number): number {
  const ground = fieldOf(look, GROUND);
  return ground === 0 ? 0 : 0.15 + (0.85 * ground) / (MAX_COST - 1);
}

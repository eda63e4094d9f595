import type { LegendName } from '../../algorithms/display.ts';
import { type Color, css, mix } from '../../render/color.ts';
import type { Palette } from '../../render/palette.ts';
import { el } from '../dom.ts';
import { words } from '../text/words.ts';

type Form = 'fill' | 'line' | 'thin' | 'wall' | 'disc' | 'ring' | 'dots' | 'arrow';

/** Several colors make stripes. */
export type Swatch = readonly [form: Form, ...colors: Color[]];

function swatches(palette: Palette): Record<LegendName, Swatch> {
  const { marks, accent, floor } = palette;
  const regions: Swatch = ['fill', palette.region(2), palette.region(5), palette.region(8)];
  return {
    pickedRegion: ['fill', accent],
    neighborRegion: ['fill', palette.neighbor],
    sharedWalls: ['wall', palette.wallInPlay],
    otherRegions: regions,
    regions,
    wallChanged: ['wall', palette.wallInPlay],
    wallKept: ['wall', palette.neighbor],
    carved: ['fill', marks.carved],
    active: ['fill', marks.frontier],
    row: ['fill', marks.frontier],
    run: ['fill', marks.frontier],
    scan: ['fill', mix(floor, accent, 0.4)],
    chamber: ['fill', mix(floor, accent, 0.25)],
    waitingChamber: ['fill', marks.frontier],
    origin: ['disc', palette.walker],
    towardOrigin: ['arrow', palette.neighbor],
    rock: ['fill', palette.block],
    walk: ['line', accent],
    walker: ['disc', palette.walker],
    route: ['line', accent],
    crossroad: ['ring', palette.crossroad],
    abandoned: ['fill', marks.abandoned],
    frontier: ['fill', marks.frontier],
    visited: ['fill', marks.visited],
    backFrontier: ['fill', marks.backFrontier],
    backVisited: ['fill', marks.backVisited],
    cameFrom: ['thin', palette.branch],
    glanced: ['fill', marks.glanced],
    queued: ['fill', marks.frontier],
    filled: ['fill', marks.filled],
    markedOnce: ['disc', palette.crossroad],
    markedTwice: ['dots', palette.wallInPlay],
    knownWall: ['wall', palette.text],
    unknownWall: ['wall', mix(floor, palette.wall, 0.3)],
  };
}

function legendItem(label: string, [form, ...colors]: Swatch): HTMLElement {
  const swatch = el('span', `swatch is-${form}`);
  const stripes = colors.map(
    (color, i) => `${css(color)} ${(100 * i) / colors.length}% ${(100 * (i + 1)) / colors.length}%`,
  );
  swatch.style.color = css(colors[0]);
  if (colors.length > 1) swatch.style.backgroundImage = `linear-gradient(90deg, ${stripes.join()})`;
  return el('li', {}, swatch, label);
}

export function legendItems(
  names: readonly LegendName[],
  palette: Palette,
  hasCosts: boolean,
  hasHeat: boolean,
): HTMLElement[] {
  const all = swatches(palette);
  const items = names.map((name) => legendItem(words.explainer.legend[name], all[name]));
  if (hasCosts) items.push(legendItem(words.explainer.roughGround, ['fill', palette.roughest]));
  if (hasHeat)
    items.push(legendItem(words.explainer.heat, ['fill', ...[0, 0.33, 0.67, 1].map(palette.heat)]));
  return items;
}

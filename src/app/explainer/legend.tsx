import type { Fill, SwatchName } from '../../algorithms/common/display.ts';
import { sumOf } from '../../algorithms/text/en-phrases.ts';
import type { Replay } from '../../timeline/replay.ts';
import { type Color, css, mix } from '../../views/colors/color.ts';
import { faintWall, lightsOf, type Palette } from '../../views/colors/palette.ts';
import type { Presenter } from '../../views/scene/presenter.ts';
import { labelsOf } from '../text/algorithm-text.ts';
import { words } from '../text/words.ts';
import { el } from '../ui/dom.ts';

type Form = 'fill' | 'line' | 'thin' | 'wall' | 'disc' | 'ring' | 'dots' | 'arrow' | 'outline' | 'number';

/** Several colors make stripes. */
export type Swatch = readonly [form: Form, ...colors: Color[]];

/** Swatches by their labels. */
export type Legend = ReadonlyMap<string, SwatchName>;

export function legendOf({ replay, recording }: Presenter): Legend {
  const { legend } = labelsOf(recording.job);
  return new Map(
    Object.entries(replay.display.legend).map(([name, swatch]) => [legend[name] ?? name, swatch]),
  );
}

function swatchFor(name: SwatchName, palette: Palette): Swatch {
  const { accent, floor } = palette;
  const [, , soft] = lightsOf(palette);
  const drawn: Record<Exclude<SwatchName, Fill>, Swatch> = {
    picked: ['fill', accent],
    beside: ['fill', palette.neighbor],
    regions: ['fill', palette.region(1), palette.region(2), palette.region(3)],
    wallInPlay: ['wall', palette.wallInPlay],
    candidate: ['outline', palette.candidate],
    loop: ['dots', palette.candidate],
    dropped: ['dots', accent],
    untried: ['arrow', palette.crossroad],
    others: ['number', palette.text],
    setting: ['fill', mix(floor, soft.color, soft.share)],
    walker: ['disc', palette.walker],
    arrow: ['arrow', palette.neighbor],
    rock: ['fill', palette.block],
    route: ['line', accent],
    ring: ['ring', palette.crossroad],
    branch: ['thin', palette.branch],
    oneDot: ['disc', palette.crossroad],
    twoDots: ['dots', palette.wallInPlay],
    knownWall: ['wall', palette.wall],
    unknownWall: ['wall', faintWall(palette)],
  };
  const isFill = (each: SwatchName): each is Fill => !(each in drawn);
  return isFill(name) ? ['fill', palette.marks[name]] : drawn[name];
}

export function legendItem(label: string, [form, ...colors]: Swatch, { floor }: Palette): HTMLElement {
  const swatch = el('span', `swatch is-${form}`);
  const stripes = colors.map(
    (color, i) => `${css(color)} ${(100 * i) / colors.length}% ${(100 * (i + 1)) / colors.length}%`,
  );
  swatch.style.setProperty('--floor', css(floor));
  swatch.style.color = css(colors[0]);
  if (colors.length > 1) swatch.style.backgroundImage = `linear-gradient(90deg, ${stripes.join()})`;
  return el('li', {}, swatch, label);
}

export function legendItems(
  legend: Legend,
  palette: Palette,
  hasCosts: boolean,
  hasHeat: boolean,
): HTMLElement[] {
  const items = [...legend].map(([label, name]) => legendItem(label, swatchFor(name, palette), palette));
  if (hasCosts) items.push(legendItem(words.explainer.roughGround, ['fill', palette.roughest], palette));
  if (hasHeat)
    items.push(legendItem(words.explainer.heat, ['fill', ...[0, 0.33, 0.67, 1].map(palette.heat)], palette));
  return items;
}

/** What every run's picture may have beyond its algorithm's own legend: candidates, and numbers in cells. */
export function commonLegendItems({ display, moment }: Replay, palette: Palette): HTMLElement[] {
  const text = words.explainer;
  const [value] = Object.keys(display.values ?? {});
  const { weight }: { weight?: number } = moment.dials;
  const hasOwnCandidates = Object.values(display.styles).some(
    (style) => style?.draw === 'tints' || style?.draw === 'rings',
  );
  return [
    ...(display.choices && !hasOwnCandidates
      ? [legendItem(text.candidate, swatchFor('candidate', palette), palette)]
      : []),
    ...(value
      ? [
          el(
            'li',
            {},
            el('strong', { ariaHidden: 'true' }, '12'),
            value === 'f' ? `f = ${sumOf('g', 'h', weight)}` : text.valueKeys[value],
          ),
        ]
      : []),
  ];
}

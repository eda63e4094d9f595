import type { VNode } from 'preact';
import type { Fill, SwatchName } from '../../algorithms/common/display.ts';
import { sumOf } from '../../algorithms/text/en-phrases.ts';
import { type Color, css, mix } from '../../views/colors/color.ts';
import { faintWall, lightsOf, type Palette } from '../../views/colors/palette.ts';
import type { Presenter } from '../../views/scene/presenter.ts';
import { labelsOf } from '../text/algorithm-text.ts';
import { words } from '../text/words.ts';
import { currentPalette } from '../ui/theme.ts';

type Form = 'fill' | 'line' | 'thin' | 'wall' | 'disc' | 'ring' | 'dots' | 'arrow' | 'outline' | 'number';

type Swatch = readonly [form: Form, ...colors: Color[]];

function swatchFor(name: SwatchName, palette: Palette): Swatch {
  const { accent, floor } = palette;
  const [, , soft] = lightsOf(palette);
  const drawn: Record<Exclude<SwatchName, Fill>, Swatch> = {
    picked: ['fill', accent],
    beside: ['fill', palette.neighbor],
    regions: ['fill', ...palette.regions.slice(0, 3)],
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

export function SwatchView({ swatch: [form, ...colors] }: { swatch: Swatch }): VNode {
  const stripes = colors.map(
    (color, i) => `${css(color)} ${(100 * i) / colors.length}% ${(100 * (i + 1)) / colors.length}%`,
  );
  const backgroundImage = colors.length > 1 ? `linear-gradient(90deg, ${stripes.join()})` : undefined;
  return (
    <span
      class={`swatch is-${form}`}
      style={{ '--floor': css(currentPalette().floor), color: css(colors[0]), backgroundImage }}
    />
  );
}

export const LegendItem = ({ label, swatch }: { label: string; swatch: Swatch }): VNode => (
  <li class="row">
    <SwatchView swatch={swatch} />
    {label}
  </li>
);

/** The legend's items for all of these runs together, since a color means the same in each. */
export function RunLegend({
  presenters,
  hasHeat,
}: {
  presenters: readonly Presenter[];
  hasHeat: boolean;
}): VNode {
  const palette = currentPalette();
  const swatches = new Map<string, Swatch>();
  for (const { replay, recording } of presenters) {
    const { legend } = labelsOf(recording.job);
    for (const [name, swatch] of Object.entries(replay.display.legend))
      swatches.set(legend[name] ?? name, swatchFor(swatch, palette));
  }
  if (presenters.some(({ replay, recording }) => recording.job.kind === 'solve' && replay.maze.costs))
    swatches.set(words.explainer.roughGround, ['fill', palette.roughest]);
  if (hasHeat) swatches.set(words.explainer.heat, ['fill', ...palette.heat]);
  return (
    <>
      {[...swatches].map(([label, swatch]) => (
        <LegendItem label={label} swatch={swatch} />
      ))}
    </>
  );
}

/** The legend's items for what only a single run's picture has room for: candidates, and numbers in cells. */
export function DetailLegend({ presenter }: { presenter: Presenter }): VNode {
  const { display, moment } = presenter.replay;
  const [value] = Object.keys(display.values ?? {});
  const { weight }: { weight?: number } = moment.dials;
  const hasOwnCandidates = Object.values(display.styles).some(
    (style) => style?.draw === 'tints' || style?.draw === 'rings',
  );
  return (
    <>
      {display.choices && !hasOwnCandidates && (
        <LegendItem label={words.explainer.candidate} swatch={swatchFor('candidate', currentPalette())} />
      )}
      {value && (
        <li class="row">
          <strong aria-hidden="true">12</strong>
          {value === 'f' ? `f = ${sumOf('g', 'h', weight)}` : words.explainer.valueKeys[value]}
        </li>
      )}
    </>
  );
}
